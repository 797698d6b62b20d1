/** Its message is for the player: it names the file, the cause and the next step. */
export class Refusal extends Error {}
