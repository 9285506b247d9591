# Corvane, the doctor in the pass, who made the lantern. He owns to it once the other three have spoken.
# leere.yaml explains the fields, and lists the flags that carry the story from night to night.

speaker: "Corvane"
portrait: Sprites/portraits/corvane.png
start: greeting

nodes:
  greeting:
    branches:
      - { id: known, when: { flag: met_corvane }, next: known }
    actions:
      - { type: set_flag, flag: met_corvane, lasting: true }
      - { type: set_flag, flag: corvane_new }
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
    text: "Stop there. Cough. Hm. You will live until roughly six. Corvane, physician. The crossbow is for cases that have stopped responding to death."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: lantern, text: "You are staring at my lantern.", next: staring }
      - { id: leave, text: "Good evening, Doctor." }

  staring:
    text: "It is the mask; it stares at everything. The catch on the left sticks, by the way. You would have to lift as you turn. I imagine. Never do it."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Good evening, Doctor." }

  known:
    branches:
      - { id: same_night, when: { flag: corvane_new }, next: same_night }
      - { id: after_opened, when: { flag: lantern_opened }, next: after_opened }
      - { id: after_kept, when: { flag: lantern_kept }, next: after_kept }
      - { id: ready, when: { flag: told_corvane }, next: ready }
      - { id: with_brannoch, when: { companion: brannoch }, next: with_brannoch }
    next: again

  same_night:
    text: "A second opinion? It is the same as the first."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Good evening, Doctor." }

  after_opened:
    text: "She saw it. Eleven minutes of it, with the window open. So I was wrong, you understand. She was extremely pleased, and mentioned it twice."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Good evening, Doctor." }

  after_kept:
    text: "I go in at two now, and sit with her. She asks, and I say that it is out of my hands. It is a great comfort to have someone to blame. Thank you."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Good evening, Doctor." }

  ready:
    text: "Lift as you turn. I am not advising it. I merely dislike seeing a thing forced."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Good evening, Doctor." }

  with_brannoch:
    text: "Sergeant. You need sleep. I have told you so some twenty thousand times, and I am thinking of sending a bill."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: ask, text: "You made this lantern.", when: { not_flag: told_corvane }, next: asked }
      - { id: leave, text: "Good evening, Doctor." }

  again:
    text: "Ah. The recurring case. Same complaint as last night, I take it: everything, from all sides?"
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: ask, text: "You made this lantern.", when: { not_flag: told_corvane }, next: asked }
      - { id: leave, text: "Good evening, Doctor." }

  asked:
    branches:
      - { id: proof, when: { flags: [told_brannoch, told_ives, told_pim] }, next: loss }
    text: "That is a guess, and I do not discuss guesses. Ask the soldier about the iron, the nun about the glass and the child about the flame. Then bring me a diagnosis."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Good evening, Doctor." }

  loss:
    text: "Iron, glass, flame. Yes. The wick is a strip of my wife's pillowcase. Marit. It is in both lungs. She asked me how long, and I have never lied to a patient."
    next: loss_verdict

  loss_verdict:
    text: "I said, you will not see the morning. Then I went and stood in the yard. In thirty years I had not once been wrong, and I thought: very well. Let me be right."
    next: loss_three

  loss_three:
    text: "It needed three others who could not bear the sun. I had feared they would be hard to find. I was back within the hour."
    actions:
      - { type: set_flag, flag: told_corvane, lasting: true }
    choices:
      - { id: pain, text: "Is she in pain?", next: loss_pain }
      - { id: why, text: "Then why are you out here?", next: loss_outside }

  loss_pain:
    text: "From about two o'clock. Every night. I am a very good doctor, Warden; I have kept her dying for sixty years. Go and tell Leere that I said so."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Good evening, Doctor." }

  loss_outside:
    text: "Because she has begun to remember the other nights, and she has something to ask me. Go and talk to Leere. She has been wanting to ask it too."
    choices:
      - { id: come, text: "Come along.", next: join }
      - { id: leave, text: "Good evening, Doctor." }

  join:
    branches:
      - { id: full, when: { party_full: true }, next: full }
    actions:
      - { type: recruit, companion: corvane }

  full:
    text: "I do not consult in a crowd. Discharge somebody."
    choices:
      - { id: brannoch, text: "Take Brannoch's place.", when: { companion: brannoch }, actions: [{ type: dismiss, companion: brannoch }], next: join }
      - { id: ives, text: "Take Sister Ives's place.", when: { companion: ives }, actions: [{ type: dismiss, companion: ives }], next: join }
      - { id: pim, text: "Take Pim's place.", when: { companion: pim }, actions: [{ type: dismiss, companion: pim }], next: join }
      - { id: leave, text: "They all stay." }
