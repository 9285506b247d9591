# What Leere says. Change a line and save: it changes on screen, even in the middle of a talk.
# Keep each text in quotes, and indent with spaces.
# Deleting a node does not remove it from the game; `_remove: true` in the node does.

speaker: "Leere"
portrait: Sprites/portraits/leere.png
start: greeting             # the node that a talk begins with

nodes:
  greeting:
    branches:               # the first that holds leads elsewhere instead
      - { id: late, when: { from_hour: 3 }, next: before_dawn }
      - { id: midnight, when: { from_hour: 23 }, next: near_midnight }
      - { id: known, when: { flag: met_leere }, next: again }
    text: "So you are the one who carries it now. It is a very small light, Warden, and I am a very large night."
    actions:                # done as the line is shown; see Data/actions.toml
      - { type: set_flag, flag: met_leere }
    choices:                # without choices, `next` names the node that follows
      - { id: who, text: "Who are you?", next: who }
      - { id: advice, text: "How do I last until dawn?", next: advice }
      - { id: leave, text: "Stand aside." }

  who:
    text: "What is left when the lamps go out. They called me Leere, while there were mouths to do it. The things on the moor are not mine. They only live in me."
    next: again

  advice:
    text: "Keep walking. The lantern will do the fighting; it always has. Gather what the dead let fall, and when the ground turns red, be somewhere else."
    next: again

  again:
    text: "Ask, then. The hours do not pass while I am speaking."
    choices:
      - { id: who, text: "Who are you?", next: who }
      - { id: advice, text: "How do I last until dawn?", next: advice }
      - { id: gift, text: "Will you help me?", when: { not_flag: leere_gift }, next: gift }
      - { id: leave, text: "Nothing more." }

  gift:
    text: "Help? No. But the last Warden left this with me, and I have no use for anything that burns."
    actions:
      - { type: set_flag, flag: leere_gift }
      - { type: give_item, item: lamp_oil }

  near_midnight:
    text: "Do you hear the spade? The Sexton digs one grave each midnight, and he hates to leave it empty. I could make you harder to bury. For a price."
    choices:
      - id: bargain
        text: "Take some of my warmth. (25% more damage, 20 less health)"
        when: { not_flag: leere_bargain }
        actions:
          - { type: set_flag, flag: leere_bargain }
          - { type: modify, stat: might, percent: 25 }
          - { type: modify, stat: max_health, flat: -20 }
        next: bargain_struck
      - id: mend
        text: "Close my wounds. (40 gold)"
        when: { min_gold: 40 }
        actions:
          - { type: gain_gold, amount: -40 }
          - { type: heal, percent: 100 }
        next: mended
      - { id: leave, text: "I will keep what I have." }

  bargain_struck:
    text: "Oh. I had forgotten what it was like. Go, before I ask for the rest."

  mended:
    text: "Coins for the eyes of the dead. I have so many eyes to close. There: good as new, or near it."

  before_dawn:
    text: "Three hours more, and I end. Do not look like that; I end every morning. But the Moth Queen wakes at four, and she does not share my patience."
    choices:
      - id: mend
        text: "Close my wounds. (80 gold)"
        when: { min_gold: 80 }
        actions:
          - { type: gain_gold, amount: -80 }
          - { type: heal, percent: 100 }
        next: mended
      - { id: why, text: "Why warn me?", next: why }
      - { id: leave, text: "Until tomorrow, then." }

  why:
    text: "Without one light, nobody could tell that I was here at all."
