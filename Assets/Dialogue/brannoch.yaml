# Brannoch, who keeps watch on the moor and in the pass. He tells of his brother on a later night.
# leere.yaml explains the fields, and lists the flags that carry the story from night to night.

speaker: "Brannoch"
portrait: Sprites/portraits/brannoch.png
start: greeting

nodes:
  greeting:
    branches:
      - { id: known, when: { flag: met_brannoch }, next: known }
    actions:
      - { type: set_flag, flag: met_brannoch, lasting: true }
      - { type: set_flag, flag: brannoch_new }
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
    text: "Halt. Who goes... oh. It's the lamp. Brannoch, Ninth Foot, what's left of it. You hold that thing like it's going to apologise."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: shield, text: "There's a hole in your shield.", next: shield }
      - { id: leave, text: "Keep your watch." }

  shield:
    text: "The dents I earned. The hole's where the boss was, good black iron. I gave it to a doctor for a thing he was making. Ask me some other night."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Keep your watch." }

  known:
    branches:
      - { id: same_night, when: { flag: brannoch_new }, next: same_night }
      - { id: after_opened, when: { flag: lantern_opened }, next: after_opened }
      - { id: after_kept, when: { flag: lantern_kept }, next: after_kept }
      - { id: ready, when: { flags: [told_brannoch, knows_lantern] }, next: ready }
      - { id: with_pim, when: { companion: pim }, next: with_pim }
      - { id: with_corvane, when: { companion: corvane }, next: with_corvane }
      - { id: in_pass, when: { stage: pass }, next: in_pass }
    next: again

  same_night:
    text: "Still here. It's most of what I do."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Keep your watch." }

  after_opened:
    text: "I told the captain. Said it loud, at reveille. Tam called me a liar to the last, and they believed him. He winked. I slept till noon, God help me. What do you need?"
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Keep your watch." }

  after_kept:
    text: "Tam's dealing cards with the guard, and winning. I ought to thank you. I'll get round to it."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Keep your watch." }

  ready:
    text: "She's told you what it is, then. If you mean to open it, don't warn me. I'd only get in the way, and I'm good at that."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Keep your watch." }

  with_pim:
    text: "You brought the child. Out here. Have you had anything to eat, Pim? Candle ends aren't anything."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: ask, text: "Why do you never sit down?", when: { not_flag: told_brannoch }, next: loss }
      - { id: leave, text: "Keep your watch." }

  with_corvane:
    text: "Doctor. Still got my iron, I see. No, don't thank me. You didn't the first time."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: ask, text: "Why do you never sit down?", when: { not_flag: told_brannoch }, next: loss }
      - { id: leave, text: "Keep your watch." }

  in_pass:
    text: "This is the place. That rock there, with the flat top. Comfortable, it looks. Don't you believe it."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: ask, text: "Why do you never sit down?", when: { not_flag: told_brannoch }, next: loss }
      - { id: leave, text: "Keep your watch." }

  again:
    text: "You again. Same night, same moon, same stone in my boot. I take it out every evening."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: ask, text: "Why do you never sit down?", when: { not_flag: told_brannoch }, next: loss }
      - { id: leave, text: "Keep your watch." }

  loss:
    text: "Sat down once. Two in the morning, on picket, in the pass. Shut my eyes for as long as it takes to say so, and eleven men had their throats cut."
    next: loss_tam

  loss_tam:
    text: "The captain asked whose watch it was. I was getting my breath to answer, and my brother Tam said, mine, sir. He always was quicker."
    next: loss_sunrise

  loss_sunrise:
    text: "They hang him at sunrise. So when a doctor came round asking for iron, to make it not be sunrise, I didn't ask how."
    actions:
      - { type: set_flag, flag: told_brannoch, lasting: true }
    choices:
      - { id: speak, text: "You could still speak up.", next: loss_speak }
      - { id: silence, text: "(Say nothing.)", next: loss_silence }

  loss_speak:
    text: "Captain hears no one before reveille. I've got the words ready. Had them ready so long the corners have worn off."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Keep your watch." }

  loss_silence:
    text: "Aye. That's what I said."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Keep your watch." }

  join:
    branches:
      - { id: full, when: { party_full: true }, next: full }
    actions:
      - { type: recruit, companion: brannoch }

  full:
    text: "You've a full file already. Any more and we're a parade. Who falls out?"
    choices:
      - { id: ives, text: "Take Sister Ives's place.", when: { companion: ives }, actions: [{ type: dismiss, companion: ives }], next: join }
      - { id: pim, text: "Take Pim's place.", when: { companion: pim }, actions: [{ type: dismiss, companion: pim }], next: join }
      - { id: corvane, text: "Take Corvane's place.", when: { companion: corvane }, actions: [{ type: dismiss, companion: corvane }], next: join }
      - { id: leave, text: "Nobody. As you were." }
