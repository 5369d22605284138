/** A fault that the user can put right. The command prints only its message, and exits 2. */
export class BadInput extends Error {}
