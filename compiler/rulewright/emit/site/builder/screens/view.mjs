// The vendored libraries, and the small parts that every screen uses.

export const html = window.htm.bind(window.preact.h);
export const useState = window.preactHooks.useState;
export const useEffect = window.preactHooks.useEffect;
export const useLayoutEffect = window.preactHooks.useLayoutEffect;
export const useMemo = window.preactHooks.useMemo;
export const useRef = window.preactHooks.useRef;

/** For HTML that the compiler made, and never for what a player typed. @param {string | undefined} markup */
export const compiled = (markup) => ({ dangerouslySetInnerHTML: { __html: markup ?? "" } });

/** @param {Event} event */
export const typed = (event) => /** @type {HTMLInputElement} */ (event.currentTarget).value;

/** @param {{facts: [string, string][]}} props */
export const Facts = ({ facts }) =>
  facts.length > 0 && html`<dl class="b-facts">${facts.map(([label, value]) => html`<div><dt>${label}</dt> <dd ...${compiled(value)} /></div>`)}</dl>`;

/** An entry's name, which leads to its page. @param {{card: Card}} props */
export const Name = ({ card }) => (card.path ? html`<a href="../${card.path}">${card.name}</a>` : card.name);

/**
 * A button that cannot be used keeps the focus, which a disabled one would lose.
 * @param {{can?: boolean, act: () => void, children?: unknown}} props
 */
export const Button = ({ can = true, act, children, ...rest }) =>
  html`<button type="button" aria-disabled=${can ? undefined : "true"} onClick=${() => can && act()} ...${rest}>${children}</button>`;

/** @param {{name: string, value: number, lowest: number, highest: number, set: (value: number) => void}} props */
export function Stepper({ name, value, lowest, highest, set }) {
  /** @param {Event} event */
  function enter(event) {
    const box = /** @type {HTMLInputElement} */ (event.currentTarget);
    const wanted = /^-?\d+$/.test(box.value) ? Math.min(Math.max(Number(box.value), lowest), Math.max(highest, lowest)) : value;
    box.value = String(wanted);
    if (wanted !== value) set(wanted);
  }
  return html`<span class="b-stepper">
    <${Button} can=${value > lowest} act=${() => set(value - 1)} aria-label="Less ${name}">−<//>
    <input type="number" aria-label=${name} value=${value} min=${lowest} max=${highest} onChange=${enter} />
    <${Button} can=${value < highest} act=${() => set(value + 1)} aria-label="More ${name}">+<//>
  </span>`;
}
