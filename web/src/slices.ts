// How the fonts are divided. The build cuts them so, and the page fetches the parts that it needs.

/** The part of Inter that the page starts with. */
export const LATIN = /[\0-\xff‐-―‘-„•…€←-↓↵−★☆✓✗]/u;
/** What the rest of Inter may have. */
export const EUROPEAN = /[\0-\u2e7f]/u;
/** Noto Sans CJK's share: Chinese, Japanese and Korean. */
export const EAST_ASIAN = /[\u1100-\u11ff\u2e80-\ud7ff\uf900-\uffef\u{20000}-\u{2ffff}]/u;

export type Forms = "sc" | "jp";

/** Japan writes many of the characters that it shares with China in forms of its own. */
export const formsOf = (language: string): Forms => (language === "ja" ? "jp" : "sc");

/** A slice is a run of 64 code points, or more among the rarest, of which the font has few. */
export function sliceOf(letter: string, forms: Forms): string {
  const point = letter.codePointAt(0)!;
  const first = point - (point % (point > 0xffff ? 2048 : 64));
  return `noto-${/\p{Script=Hangul}/u.test(letter) ? "sc" : forms}-${first.toString(16)}`;
}
