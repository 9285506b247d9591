package font

const Thai = thai

var ContentOf = contentOf
