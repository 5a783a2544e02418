// What wasm-bindgen makes of `src/game/launch/page.rs` and `src/game/platform/page`.

export default function init(options: { module_or_path: Response }): Promise<unknown>;
export function run(language?: string, fragment?: string, place?: string): void;
export function wake(): void;
export function away(): void;
export function back(): void;
export function link(fragment: string): void;
export function pasted(text: string): void;
export function shared(link: string, wasCopied?: boolean): void;
export function uploaded(isBackup: boolean, name: string, text: string): void;
export function catalogue(code: string, source: string): void;
export function font(family: string, bytes: Uint8Array): void;
export function press(id: string): void;
export function focus(id: string): void;
export function typed(id: string, text: string): void;
