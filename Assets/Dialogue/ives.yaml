# Sister Ives, the last of the abbey. She tells of her list on a later night.
# leere.yaml explains the fields, and lists the flags that carry the story from night to night.

speaker: "Sister Ives"
portrait: Sprites/portraits/ives.png
start: greeting

nodes:
  greeting:
    branches:
      - { id: known, when: { flag: met_ives }, next: known }
    actions:
      - { type: set_flag, flag: met_ives, lasting: true }
      - { type: set_flag, flag: ives_new }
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
    text: "Wipe your feet. I know, the nave is a lake; it is the principle. I am Sister Ives, infirmarian. You are going to be hurt, I can tell from your walk."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: others, text: "Where are the other sisters?", next: others }
      - { id: leave, text: "Peace, Sister." }

  others:
    text: "Downstairs. They are being very quiet. That is a pretty pane in your lantern, the yellow one. It used to be a saint's left hand. Come back when I know you better."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Peace, Sister." }

  known:
    branches:
      - { id: same_night, when: { flag: ives_new }, next: same_night }
      - { id: after_opened, when: { flag: lantern_opened }, next: after_opened }
      - { id: after_kept, when: { flag: lantern_kept }, next: after_kept }
      - { id: ready, when: { flags: [told_ives, knows_lantern] }, next: ready }
      - { id: with_pim, when: { companion: pim }, next: with_pim }
      - { id: small_hours, when: { from_hour: 0 }, next: small_hours }
    next: again

  same_night:
    text: "Back so soon? Show me. No, that is only mud."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Peace, Sister." }

  after_opened:
    text: "I read all forty. It took four minutes; I had thought it would be longer. Whatever walks here now is no sister of mine, so do hit it."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Peace, Sister." }

  after_kept:
    text: "They are still only late. I have laid out forty bowls. You need not look at me like that; it was you who chose."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Peace, Sister." }

  ready:
    text: "I have copied the list out fair, in case. That is not permission. It is only penmanship."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Peace, Sister." }

  with_pim:
    text: "Pim, your feet are wet, and you have been crying, and you will tell me it is the rain. Very well. It is the rain."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: ask, text: "What is on that paper?", when: { not_flag: told_ives }, next: loss }
      - { id: leave, text: "Peace, Sister." }

  small_hours:
    text: "Past midnight, and all your limbs. Somebody is praying for you. It is not me; I have been busy."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: ask, text: "What is on that paper?", when: { not_flag: told_ives }, next: loss }
      - { id: leave, text: "Peace, Sister." }

  again:
    text: "I stitched that sleeve last night, and here is the same tear. One begins to feel that one's work is not being kept."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: ask, text: "What is on that paper?", when: { not_flag: told_ives }, next: loss }
      - { id: leave, text: "Peace, Sister." }

  loss:
    text: "Forty names. The river came in at Vespers, while they were singing in the crypt. I was up the tower, sulking. It was about a jar of plums."
    next: loss_rule

  loss_rule:
    text: "Our Rule is exact. A sister is not dead until her name is read at Lauds, at first light, by whoever is left. Until then she is only late for prayers."
    next: loss_glass

  loss_glass:
    text: "A doctor came asking for holy glass. He said there need not be a first light. I put my elbow through Saint Odile before he had finished the sentence."
    actions:
      - { type: set_flag, flag: told_ives, lasting: true }
    choices:
      - { id: dead, text: "They are walking about, Sister.", next: loss_walking }
      - { id: plums, text: "Who had the plums?", next: loss_plums }

  loss_walking:
    text: "Yes. They cannot lie down until they are told. I do know that. I know each of them by her cough."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Peace, Sister." }

  loss_plums:
    text: "Berthe. I found the jar afterwards, under her bed, not opened. It had my name on it. It was to be my feast day."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Peace, Sister." }

  join:
    branches:
      - { id: full, when: { party_full: true }, next: full }
    actions:
      - { type: recruit, companion: ives }

  full:
    text: "You have a crowd already, and I will not shout over it. Whom shall I relieve?"
    choices:
      - { id: brannoch, text: "Take Brannoch's place.", when: { companion: brannoch }, actions: [{ type: dismiss, companion: brannoch }], next: join }
      - { id: pim, text: "Take Pim's place.", when: { companion: pim }, actions: [{ type: dismiss, companion: pim }], next: join }
      - { id: corvane, text: "Take Corvane's place.", when: { companion: corvane }, actions: [{ type: dismiss, companion: corvane }], next: join }
      - { id: leave, text: "Nobody, for now." }
