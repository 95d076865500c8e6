// Node can require an ES module, so both kinds of caller share one copy of each class.
module.exports = require('../dist/gate.js');
