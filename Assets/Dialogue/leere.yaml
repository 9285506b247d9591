# What Leere says. Change a line and save: it changes on screen, even in the middle of a talk.
# Keep each text in quotes, and indent with spaces.
# Deleting a node does not remove it from the game; `_remove: true` in the node does.
#
# The story is carried by lasting flags, which a profile keeps from night to night:
#   met_NAME, met_all    each person has been met; all four besides Leere have
#   told_NAME            on a later night they have said what they lost; Corvane does so last
#   knows_lantern        Leere has said what the lantern is; from then on she asks for it at three o'clock
#   story_ending         the player has answered, with lantern_opened or lantern_kept
#
# She bargains at dusk, before midnight and before dawn. The bargains themselves are in Data/relics/bargains.toml.

speaker: "Leere"
portrait: Sprites/portraits/leere.png
start: greeting             # the node that a talk begins with

nodes:
  greeting:                 # its text is the first thing that a new profile hears
    branches:               # the first that holds leads elsewhere instead
      - { id: lantern, when: { flags: [told_brannoch, told_ives, told_pim, told_corvane], not_flag: knows_lantern }, next: lantern }
      - { id: ending, when: { flag: knows_lantern, not_flag: story_ending, from_hour: 3 }, next: last_hour }
      - { id: late, when: { from_hour: 3 }, next: before_dawn }
      - { id: midnight, when: { from_hour: 23 }, next: near_midnight }
      - { id: known, when: { flag: leere_tonight }, next: again }
      - { id: remembered, when: { flag: met_leere }, next: remembered }
    text: "So you are the one who carries it now. It is a very small light, Warden, and I am a very large night."
    actions:                # done as the line is shown; see Data/actions.toml
      - { type: set_flag, flag: met_leere, lasting: true }
      - { type: set_flag, flag: leere_tonight }
    choices:                # without choices, `next` names the node that follows
      - { id: who, text: "Who are you?", next: who }
      - { id: advice, text: "How do I last until dawn?", next: advice }
      - { id: bargain, text: "Make me an offer.", next: dusk_bargains }
      - { id: leave, text: "Stand aside." }

  remembered:               # a node without text goes straight on
    actions:
      - { type: set_flag, flag: leere_tonight }
    next: tonight

  tonight:
    branches:
      - { id: opened, when: { flag: lantern_opened }, next: after_opened }
      - { id: kept, when: { flag: lantern_kept }, next: after_kept }
      - { id: waiting, when: { flag: knows_lantern }, next: waiting }
      - { id: abbey, when: { stage: abbey }, next: in_abbey }
      - { id: pass, when: { stage: pass }, next: in_pass }
      - { id: many, when: { min_nights: 8 }, next: many_nights }
      - { id: some, when: { min_nights: 3 }, next: some_nights }
    text: "Back again. I remember how it ended, even if you were too busy to notice. Look at the moon, Warden. Has it changed by so much as a paring?"
    next: again

  some_nights:
    text: "You keep saying tomorrow night, and last night. It is sweet of you. There is only the one, and we are wearing it thin."
    next: again

  many_nights:
    text: "The last Warden gave up long before this. She sat down by that stone and asked me to hum. I am glad of you. I do not know many tunes."
    next: again

  in_abbey:
    text: "The abbey. They used to sing against me here, seven times a day. I miss it. The alto was a marvel."
    next: again

  in_pass:
    text: "Up there, between the two peaks, is where the sun was last seen. There is a small bootprint in the snow. I have been keeping it."
    next: again

  waiting:
    text: "You know what you are carrying now, and you hold it differently. Live until three. I will come and ask."
    next: again

  after_opened:
    text: "Good evening. I am told that we have met, but that was another night, and I am new. She left me a note about you. It says: be large, they like it."
    next: again

  after_kept:
    text: "The same moon. I mind it less, now that I was asked. Bring it here a moment before you go. There. Now run."
    next: again

  who:
    text: "What is left when the lamps go out. They called me Leere, while there were mouths to do it. The things on the moor are not mine. They only live in me."
    next: again

  advice:
    text: "Keep walking. The lantern will do the fighting; it always has. Gather what the dead let fall, and when the ground turns red, be somewhere else."
    next: again

  again:
    text: "Ask, then. The hours do not pass while I am speaking."
    choices:
      - { id: bargain, text: "Make me an offer.", next: dusk_bargains }
      - { id: who, text: "Who are you?", when: { not_flag: knows_lantern }, next: who }
      - { id: others, text: "Is anyone else out here?", when: { not_flag: knows_lantern }, next: others }
      - { id: want, text: "What do you want, Leere?", when: { flag: knows_lantern, not_flag: story_ending }, next: want }
      - { id: gift, text: "Will you help me?", when: { not_flag: leere_gift }, next: gift }
      - { id: leave, text: "Nothing more." }

  dusk_bargains:
    text: "I do not give; I have no hands for it. But I trade. You have so many things, Warden, and you hardly look at them. Choose one."
    offer:                  # each player can take one in a night; asking again brings the same three
      { pool: bargain, count: 3, next: dusk_struck, otherwise: no_bargains }
    choices:
      - { id: leave, text: "I will keep what I have." }

  dusk_struck:
    text: "Done. You will hardly miss it, and then you will. Look for me at eleven; I shall have thought of something else by then."

  no_bargains:
    text: "One at a sitting. If I took everything at once, who would I talk to?"

  others:                   # says who to look for next
    branches:
      - { id: company, when: { companion: pim, not_flag: told_pim }, next: about_pim }
      - { id: doctor, when: { flags: [told_brannoch, told_ives, told_pim] }, next: seek_corvane }
      - { id: sister, when: { flags: [told_brannoch, told_pim] }, next: seek_ives }
      - { id: twice, when: { flags: [met_brannoch, met_pim] }, next: seek_again }
    text: "Four, who do not sleep. On the moor, a soldier to the west and a child to the south. A nun in the abbey, a doctor in the pass. None of them will look at your lantern for long."
    next: again

  about_pim:
    text: "There is one behind your legs. Good evening, Pim. Some night, before you set off together, ask who all those lamps are for. I have never had the heart, or any other organ."
    next: again

  seek_again:
    text: "You have their names. Nobody gives more than that on a first night. Find the soldier and the child on another, and ask before you march them off."
    next: again

  seek_ives:
    text: "Iron from one, and flame from another. Have you wondered about the glass? Go to the abbey, north of where you wake, and go twice. She is slow to thaw."
    next: again

  seek_corvane:
    text: "Three people, and a doctor in each of their stories. He is in the pass, north of where you wake, standing as far from his own front door as he can."
    next: again

  gift:
    text: "Help? No. But the last Warden left this with me, and I have no use for anything that burns."
    actions:
      - { type: set_flag, flag: leere_gift }
      - { type: give_item, item: lamp_oil }

  near_midnight:
    branches:
      - { id: guarded, when: { companion: brannoch }, next: midnight_brannoch }
      - { id: tended, when: { companion: ives }, next: midnight_ives }
      - { id: moor, when: { stage: moor }, next: midnight_moor }
    text: "This is the deep of me. Things live down here that have never needed eyes, and one of them has turned over in its sleep."
    next: offer

  midnight_moor:
    text: "Do you hear the spade? The Sexton digs one grave each midnight, and he hates to leave it empty."
    next: offer

  midnight_brannoch:
    text: "Lower the shield, Sergeant; I am on both sides of it. Something is coming that even you cannot stand in front of."
    next: offer

  midnight_ives:
    text: "Sister. You used to pray to be delivered from me, and now you pray that I stay. I try not to take either to heart. Something is waking, Warden."
    next: offer

  offer:
    text: "I could make you harder to bury. For a price."
    choices:
      - { id: bargain, text: "Name it.", next: midnight_bargains }
      - id: mend
        text: "Close my wounds. (40 gold)"
        when: { min_gold: 40 }
        actions:
          - { type: gain_gold, amount: -40 }
          - { type: heal, percent: 100 }
        next: mended
      - { id: leave, text: "I will keep what I have." }

  midnight_bargains:
    text: "These are from further down. Mind the edges. Nobody has ever asked for their half back, though a few have stood about nearby."
    offer: { pool: bargain, next: bargain_struck, otherwise: no_bargains }
    choices:
      - { id: leave, text: "I will keep what I have." }

  bargain_struck:
    text: "Oh. I had forgotten what it was like. Go, before I ask for the rest."
    actions:
      - { type: set_flag, flag: leere_bargain }

  mended:
    text: "Coins for the eyes of the dead. I have so many eyes to close. There: good as new, or near it."

  before_dawn:
    text: "At six the sky will pale, and you will think that you have won. Do not look like that; enjoy it. But the worst of me wakes before then, and does not share my patience."
    choices:
      - { id: bargain, text: "One more trade, then.", next: dawn_bargains }
      - id: mend
        text: "Close my wounds. (80 gold)"
        when: { min_gold: 80 }
        actions:
          - { type: gain_gold, amount: -80 }
          - { type: heal, percent: 100 }
        next: mended
      - { id: why, text: "Why warn me?", next: why }
      - { id: leave, text: "Until tomorrow, then." }

  dawn_bargains:
    text: "The last of the stock. Whatever you pay, you pay it for three hours, and I have it for ever. I have never understood why people haggle."
    offer: { pool: bargain, next: dawn_struck, otherwise: no_bargains }
    choices:
      - { id: leave, text: "I will keep what I have." }

  dawn_struck:
    text: "There. I shall put it with the others. Some nights I lay them all out, and they very nearly make a person."

  why:
    text: "Without one light, nobody could tell that I was here at all."

  lantern:
    text: "So he has said it aloud. Then I may. That is not a flame in your lantern, Warden. It is tomorrow morning, all of it, folded very small."
    actions:
      - { type: set_flag, flag: knows_lantern, lasting: true }
      - { type: set_flag, flag: met_leere, lasting: true }
      - { type: set_flag, flag: leere_tonight }
    next: lantern_dawn

  lantern_dawn:
    text: "What you call dawn is a leak at the hinge. It pales the sky for a minute, and then it is six in the evening, and everything that should have been over gets up and walks."
    choices:
      - { id: want, text: "What do you want, Leere?", next: want }
      - { id: me, text: "And what am I?", next: warden }

  warden:
    text: "Someone who was passing. None of the four could bear to hold it, and they dared not put it down. You have lost nothing, you see. You are the only one here who could open it."
    next: want

  want:
    text: "I was meant to be twelve hours long. Some owls, a little frost. I have been awake for sixty years, and I would like to be over. And I am afraid to be. Both."
    next: want_when

  want_when:
    branches:
      - { id: now, when: { from_hour: 3 }, next: last_hour }
    text: "Not yet. Live until three, when I am thinnest, and I will come and ask you properly."

  last_hour:
    branches:
      - { id: corvane, when: { companion: corvane }, next: last_corvane }
      - { id: pim, when: { companion: pim }, next: last_pim }
      - { id: ives, when: { companion: ives }, next: last_ives }
      - { id: brannoch, when: { companion: brannoch }, next: last_brannoch }
    text: "You came alone. That was kind, or else cowardly. I have never been able to tell them apart in the dark."
    next: question

  last_corvane:
    speaker: "Corvane"
    portrait: Sprites/portraits/corvane.png
    text: "If you are going to, give me a quarter of an hour. It is downhill, and I should like to have the mask off when I go in."
    next: question

  last_pim:
    speaker: "Pim"
    portrait: Sprites/portraits/pim.png
    text: "I'm going to look at the road while you decide. You can hold my hand if you need to."
    next: question

  last_ives:
    speaker: "Sister Ives"
    portrait: Sprites/portraits/ives.png
    text: "I find that I have the list in my hand. I do not remember taking it out."
    next: question

  last_brannoch:
    speaker: "Brannoch"
    portrait: Sprites/portraits/brannoch.png
    text: "I'll face the other way, and keep them off you. Take as long as you like. It's my watch."
    next: question

  question:
    text: "Here it is, then. Open it, and a man hangs, forty are dead, a woman stops breathing and a coach comes empty. Keep it shut, and nothing else ever happens to any of them."
    choices:
      - { id: wait, text: "Not tonight.", next: not_tonight }
      - { id: open, text: "Lift the catch, and turn. (Ends the story.)", next: opened }
      - { id: keep, text: "Keep it shut, and sit with her. (Ends the story.)", next: kept }

  not_tonight:
    text: "That is what they said. It is all right. I know where to find you."
    next: before_dawn

  opened:
    text: "Oh. It is warm. Look, everything has an edge, and there is a bit of me behind each one. Nobody told me that I would get to be the shadows."
    next: opened_last

  opened_last:
    text: "There will be another night along this evening. She will not be me. Be civil to her, Warden. She will only have the twelve hours."
    choices:
      - id: morning
        text: "Good morning, Leere."
        actions:
          - { type: set_flag, flag: story_ending, lasting: true }
          - { type: set_flag, flag: lantern_opened, lasting: true }
          - { type: end_run, outcome: victory, message: "The sun rose. It was a Tuesday, and a great deal had to be done." }

  kept:
    text: "No, then. I thought that I would be angry. But in sixty years you are the first to decide it, and not merely fail to do the other thing."
    next: kept_last

  kept_last:
    text: "Put it on the stone, between us. So that is what my hands look like. Stay until six, would you? And then again."
    choices:
      - id: night
        text: "Good night, Leere."
        actions:
          - { type: set_flag, flag: story_ending, lasting: true }
          - { type: set_flag, flag: lantern_kept, lasting: true }
          - { type: end_run, outcome: victory, message: "Nobody hanged, nobody was late, and the dark had company." }
