// @ts-check
// What filters mean, apart from any page. A choice of filters is a query, so that it can stand in an address:
//   has.KEY=VALUE  one of these   all.KEY=yes  rather, all of them   not.KEY=VALUE  none of these
//   min.KEY=5 gp   max.KEY=1/2
(() => {
  const site = window.rulewright;
  const NUMBER = /(-?\d+(?:\.\d+)?|-?\.\d+)(?:\/(\d+))?([^\d]*)/g;
  const GLYPHS = /[¼-¾⅐-⅞]/g;

  /** @type {Filtering["amount"]} */
  function amount(text, { units }) {
    const plain = text.replace(GLYPHS, (glyph) => ` ${glyph.normalize("NFKD")}`).replace("⁄", "/").replace("−", "-");
    const tidy = plain.replace(/(?<=\d),(?=\d{3})/g, "").trim().replace(/^\+/, "");
    const parts = [...tidy.matchAll(NUMBER)];
    if (parts[0]?.index !== 0) return NaN;
    let total = 0;
    let worth = units[0]?.[1] ?? 1;
    for (const [, top, bottom = "1", word] of parts.reverse()) { // in "1 1/2 gp", the unit serves both numbers
      if (word.trim()) worth = units.find(([name]) => site.fold(name) === site.fold(word))?.[1] ?? NaN;
      total += (Math.abs(Number(top)) / Number(bottom)) * worth;
    }
    return Number((tidy.startsWith("-") ? -total : total).toPrecision(15));
  }

  /** Returns a test of a row's values for one facet. @param {Facet} facet @param {URLSearchParams} query */
  function testOf(facet, query) {
    const [has, not] = ["has", "not"].map((verb) => query.getAll(`${verb}.${facet.key}`));
    const [min, max] = ["min", "max"].map((verb) => amount(query.get(`${verb}.${facet.key}`) ?? "", facet));
    const howMany = query.has(`all.${facet.key}`) ? "every" : "some";
    const isOpen = Number.isNaN(min) && Number.isNaN(max);
    const isWithin = (/** @type {number} */ number) => !(number < min) && !(number > max);
    return (/** @type {(string | number)[]} */ held = []) =>
      (!has.length || has[howMany]((value) => held.includes(value))) &&
      !not.some((value) => held.includes(value)) &&
      (isOpen || held.some((value) => isWithin(Number(Number(value).toPrecision(15)))));
  }

  site.filtering = {
    amount,

    apply(facets, query, items) {
      const tests = facets.map((facet) => ({ key: facet.key, passes: testOf(facet, query) }));
      /** @type {Counts} */
      const counts = new Map(facets.map(({ key }) => [key, new Map()]));
      const kept = items.filter(({ values }) => {
        const heldFor = (/** @type {string} */ key) => (Object.hasOwn(values, key) ? values[key] : []);
        const failed = tests.filter(({ key, passes }) => !passes(heldFor(key)));
        for (const [key, tally] of counts) {
          const wouldShow = failed.every((test) => test.key === key);
          for (const value of heldFor(key)) tally.set(value, (tally.get(value) ?? 0) + Number(wouldShow));
        }
        return !failed.length;
      });
      return { kept, counts };
    },

    chosen(facets, query) {
      return [...query].flatMap(([name, value]) => {
        const [verb, key] = name.split(".");
        const facet = facets.find((one) => one.key === key);
        const label = facet?.options.find(([word]) => word === value)?.[1] ?? value;
        const words = { has: label, not: `not ${label}`, all: "all of them", min: `${label} or more`, max: `${label} or less` }[verb];
        return facet && words ? [{ name, value, words: `${facet.label}: ${words}` }] : [];
      });
    },

    cycle(query, key, value) {
      const verb = query.has(`has.${key}`, value) ? "not" : query.has(`not.${key}`, value) ? "" : "has";
      for (const old of ["has", "not"]) query.delete(`${old}.${key}`, value);
      if (verb) query.append(`${verb}.${key}`, value);
    },
  };
})();
