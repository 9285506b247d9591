start: hello
nodes:
  hello:
    text: Hello
    choices: [{ id: bye, text: Bye }]
  aside:
    text: Psst
