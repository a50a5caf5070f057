// ESLint 9 and later read this file, and Debian's older one reads .eslintrc.json, which has the rules for both.
// Names that are not defined are left to tsc, which knows the browser's.
const { rules } = require("./.eslintrc.json");

module.exports = [{ languageOptions: { ecmaVersion: 2022, sourceType: "script" }, rules }];
