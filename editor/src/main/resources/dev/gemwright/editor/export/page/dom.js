// @ts-nocheck
// Small helpers for the document. Text only ever goes in as text.
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const number = (value) => value.toLocaleString('en');

export function bounce(node) {
  node.animate([{ transform: 'scale(1.35)' }, { transform: 'none' }], 220);
}

/** Fills a node with a star for each score, of which the first `earned` are lit. */
export function showStars(node, art, scores, earned) {
  const stars = scores.map((needed, place) => {
    const star = art.icon(art.star(place < earned));
    star.style.setProperty('--place', place);
    return star;
  });
  node.replaceChildren(...stars);
  node.title = scores.length > 0 ? `Stars at ${scores.map(number).join(' · ')}` : '';
  node.setAttribute('aria-label', `${earned} of ${scores.length} stars`);
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
