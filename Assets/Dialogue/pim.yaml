# Pim, who lights the lamps on the moor and in the abbey, and on a later night says for whom.
# leere.yaml explains the fields, and lists the flags that carry the story from night to night.

speaker: "Pim"
portrait: Sprites/portraits/pim.png
start: greeting

nodes:
  greeting:
    branches:
      - { id: known, when: { flag: met_pim }, next: known }
    actions:
      - { type: set_flag, flag: met_pim, lasting: true }
      - { type: set_flag, flag: pim_new }
    next: count

  count:
    branches:
      - { id: all, when: { flags: [met_brannoch, met_ives, met_pim, met_corvane] }, next: all_met }
    next: first

  all_met:
    actions:
      - { type: set_flag, flag: met_all, lasting: true }
    next: first

  first:
    text: "Mind the ladder! I'm Pim. I do the lamps from here to the coach road, two hundred and six. I'm nine and three quarters. I've been it for ages."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: afraid, text: "Aren't you afraid out here?", next: afraid }
      - { id: leave, text: "Mind how you go." }

  afraid:
    text: "Of Leere? She's all right. She holds the ladder. That's my flame in your lantern, you know. I'm not meant to say, so I haven't, not till I've met you twice."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Mind how you go." }

  known:
    branches:
      - { id: same_night, when: { flag: pim_new }, next: same_night }
      - { id: after_opened, when: { flag: lantern_opened }, next: after_opened }
      - { id: after_kept, when: { flag: lantern_kept }, next: after_kept }
      - { id: ready, when: { flags: [told_pim, knows_lantern] }, next: ready }
      - { id: with_brannoch, when: { companion: brannoch }, next: with_brannoch }
      - { id: with_ives, when: { companion: ives }, next: with_ives }
      - { id: in_abbey, when: { stage: abbey }, next: in_abbey }
    next: again

  same_night:
    text: "It's still tonight, so that doesn't count as twice."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Mind how you go." }

  after_opened:
    text: "I'm ten! The coach came, and it was only parcels. Sister Ives says I can have the room over the bakehouse. I still do the lamps. Other people use them, it turns out."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Mind how you go." }

  after_kept:
    text: "Leere's got a go of the lantern on Tuesdays. It's never Tuesday, but she likes having it arranged. I thought I heard wheels just now. Did you?"
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Mind how you go." }

  ready:
    text: "If it was tomorrow I'd be nearer ten. I'm not saying do it. I'm only saying I've thought what I'd want for a present."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Mind how you go." }

  with_brannoch:
    text: "Mister Brannoch! I drew a face on your shield while you weren't sleeping. It's on the front, so you won't have seen."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: ask, text: "Who are the lamps for?", when: { not_flag: told_pim }, next: loss }
      - { id: leave, text: "Mind how you go." }

  with_ives:
    text: "I did wash, Sister. It was just a different night."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: ask, text: "Who are the lamps for?", when: { not_flag: told_pim }, next: loss }
      - { id: leave, text: "Mind how you go." }

  in_abbey:
    text: "The coach might come by water. You don't know. So I do these ones too."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: ask, text: "Who are the lamps for?", when: { not_flag: told_pim }, next: loss }
      - { id: leave, text: "Mind how you go." }

  again:
    text: "It's you! You went down that way last time, and then all the lamps went out and it was teatime again."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: ask, text: "Who are the lamps for?", when: { not_flag: told_pim }, next: loss }
      - { id: leave, text: "Mind how you go." }

  loss:
    text: "Mam. So the coach can find us. She's gone to town about a job. She took the big trunk, and the clock, and both her hats."
    next: loss_promise

  loss_promise:
    text: "She said, I'll be back by morning, Pim. She promised. So as long as it isn't morning she's not late, is she? She's just on her way."
    next: loss_flame

  loss_flame:
    text: "The doctor needed someone light, to go up the top of the pass with a taper and catch the very first bit of sun. I got it first go. It was ever so small."
    actions:
      - { type: set_flag, flag: told_pim, lasting: true }
    choices:
      - { id: kind, text: "They are very good lamps.", next: loss_lamps }
      - { id: clock, text: "Pim, she took the clock.", next: loss_clock }

  loss_lamps:
    text: "They are, aren't they? You could see them from anywhere. If you were looking."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Mind how you go." }

  loss_clock:
    text: "I know she took the clock. I'm nine, I'm not stupid."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Mind how you go." }

  join:
    branches:
      - { id: full, when: { party_full: true }, next: full }
    actions:
      - { type: recruit, companion: pim }

  full:
    text: "There's no room! Guild rules: if the light can't reach everybody, somebody's got to stop here."
    choices:
      - { id: brannoch, text: "Take Brannoch's place.", when: { companion: brannoch }, actions: [{ type: dismiss, companion: brannoch }], next: join }
      - { id: ives, text: "Take Sister Ives's place.", when: { companion: ives }, actions: [{ type: dismiss, companion: ives }], next: join }
      - { id: corvane, text: "Take Corvane's place.", when: { companion: corvane }, actions: [{ type: dismiss, companion: corvane }], next: join }
      - { id: leave, text: "Another time, Pim." }
