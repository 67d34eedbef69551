/** Has the browser save a file. */
export function download(name: string, contents: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A file's name with the day and the time here, such as "maida-2030-07-04-1530.json", so that names sort by age. */
export function stampedName(stem: string, ending: string): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return `${stem}-${local.slice(0, 10)}-${local.slice(11, 16).replace(":", "")}.${ending}`;
}
