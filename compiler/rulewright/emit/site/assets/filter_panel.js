// @ts-check
// The controls for some facets. It keeps no state: it edits the query that it is handed, and shows the one that it is given.
(() => {
  const site = window.rulewright;
  const { make, filtering } = site;

  /** A press includes a value, the next excludes it, and the third lets it be. @type {Control} */
  function choices(facet, edit) {
    const buttons = facet.options.map(([value]) =>
      make("button", { type: "button", onclick: () => edit((query) => filtering.cycle(query, facet.key, value)) }));
    const all = `all.${facet.key}`;
    const box = make("input", { type: "checkbox", onchange: () => edit((query) => (box.checked ? query.set(all, "yes") : query.delete(all))) });
    const label = make("label", { className: "all" }, box, " Must have all of these");
    return {
      parts: [make("div", { className: "chips" }, ...buttons), label],
      show(query, counts) {
        facet.options.forEach(([value, words], at) => {
          const verb = ["has", "not"].find((one) => query.has(`${one}.${facet.key}`, value)) ?? "";
          Object.assign(buttons[at], { className: verb, hidden: !verb && !counts.has(value), ariaPressed: String(Boolean(verb)) });
          buttons[at].classList.toggle("none", !verb && !counts.get(value));
          buttons[at].replaceChildren(verb === "not" ? `not ${words} ` : `${words} `, make("small", {}, String(counts.get(value) ?? 0)));
        });
        box.checked = query.has(all);
        label.hidden = !box.checked && !(facet.is_multiple && query.getAll(`has.${facet.key}`).length > 1);
      },
    };
  }

  /** @type {Control} */
  function range(facet, edit) {
    const boxes = ["min", "max"].map((verb, at) => {
      const name = `${verb}.${facet.key}`;
      const box = make("input", {
        name, autocomplete: "off", placeholder: facet.ends?.[at], ariaLabel: `${facet.label}, at ${at ? "most" : "least"}`,
        oninput: () => edit((query) => (box.value ? query.set(name, box.value) : query.delete(name)), box),
      });
      return box;
    });
    return {
      parts: [make("div", { className: "range" }, boxes[0], "to", boxes[1], facet.units[0]?.[0] ?? "")],
      show(query) {
        for (const box of boxes) {
          if (box.value !== (query.get(box.name) ?? "")) box.value = query.get(box.name) ?? "";
          box.ariaInvalid = String(Boolean(box.value.trim()) && Number.isNaN(filtering.amount(box.value, facet)));
        }
      },
    };
  }

  site.filterPanel = (facets, edit) => {
    const controls = facets.map((facet) => {
      const control = (facet.ends ? range : choices)(facet, edit);
      const fieldset = make("fieldset", { className: facet.options.length > 12 ? "many" : "" }, make("legend", { title: facet.help }, facet.label), ...control.parts);
      return { facet, control, fieldset };
    });
    const hint = make("p", {}, "Press a value once to ask for it, and again to rule it out.");
    hint.hidden = facets.every((facet) => facet.ends);
    return {
      parts: [hint, ...controls.map(({ fieldset }) => fieldset)],
      show(query, counts) {
        for (const { facet, control, fieldset } of controls) {
          const tally = counts.get(facet.key) ?? new Map();
          control.show(query, tally);
          fieldset.hidden = !tally.size && !filtering.chosen([facet], query).length;
        }
      },
    };
  };
})();
