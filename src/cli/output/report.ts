export interface OutputOptions {
  json?: boolean;
}

/** Prints one object for programs, or paragraphs for people. */
export function printReport(options: OutputOptions, data: object, describe: () => string[]): void {
  console.log(options.json ? JSON.stringify(data) : describe().filter(Boolean).join("\n\n"));
}
