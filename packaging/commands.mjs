// The program's commands, as `vedette --help-json` gives them.

/**
 * @typedef {object} Item A flag or a positional argument. What it lacks is empty.
 * @property {string[]} names
 * @property {string} text
 * @property {string} value The kind of value that it takes, in [ ] if that is optional.
 * @property {string} preset Its default.
 * @property {string} variable The environment variable that also sets it.
 *
 * @typedef {object} Command
 * @property {string} name Such as "vedette import map".
 * @property {string} summary
 * @property {string} usage
 * @property {string} footer Its examples are the indented lines.
 * @property {Item[]} positionals
 * @property {Item[]} flags
 * @property {Command[]} subcommands
 */

/** Each command before its own subcommands. @param {Command} command @returns {Command[]} */
export const allCommands = (command) => [command, ...command.subcommands.flatMap(allCommands)];
