// What wasm-bindgen makes of the exports in web/src.

export default function init(): Promise<unknown>;
export function play(seed: bigint): Promise<void>;
export function stepAside(): void;
export function answered(id: number, status: number, body: string): void;
export function opened(id: number): void;
export function received(id: number, text: string): void;
export function lost(id: number): void;
export function subscribed(answer: string): void;
export function notPermitted(): void;
export function openLink(link: string): void;
