/** Either decimal mark, and no thousands. `4,120` could be meant both ways, so it does not match. */
export const NUMBER_PATTERN = String.raw`\s*[+\-]?(?![1-9]\d{0,2},\d{3}\s*$)(\d+([.,]\d*)?|[.,]\d+)\s*`;

export function isTypedNumber(text: string): boolean {
  return new RegExp(`^${NUMBER_PATTERN}$`).test(text);
}

export function numberIn(text: string): number | undefined {
  return isTypedNumber(text) ? Number(text.replace(",", ".")) : undefined;
}

export function typed(value: number | null | undefined): string {
  return value?.toString() ?? "";
}
