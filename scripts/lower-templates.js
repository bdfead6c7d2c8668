import { parseAst } from 'vite';

const HOLE = '^';
/** A stylesheet may have a `<` too, in a media query. */
const IS_MARKUP = /<[a-z]/;

// Lit takes only an array with `raw` for a template, and knows it again by its identity.
const HELPER = `$templates=new Map,$template=(text)=>{
  const strings=$templates.get(text)??text.split("${HOLE}");
  $templates.set(text,strings);
  return strings.raw=strings
}`;

function childrenOf(node) {
  return Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === 'string')
    .sort((a, b) => a.start - b.start);
}

function textOf({ quasis }) {
  const strings = quasis.map(({ value }) => value.cooked);
  const clash = strings.find((string) => string.includes(HOLE));
  if (clash) throw new Error(`A tagged template cannot hold "${HOLE}": ${clash}`);
  return strings.join(HOLE);
}

const trimMarkup = (text) =>
  text.replaceAll(`="${HOLE}"`, `=${HOLE}`).replaceAll(`${HOLE}/>`, `${HOLE} />`);

const trimStyles = (text) => text.replace(/(,) | ([*/]) /g, '$1$2');

/**
 * Rewrites a script without template literals, which the minifiers in CMS optimisers damage.
 * Styles and markup move to the top: gzip looks back only 32 kB, so like compresses better by like.
 */
export function lowerTemplates(source) {
  const [styles, markup] = [[], []];
  const valuesOf = (template) => template.expressions.map((value) => `(${print(value)})`);

  function printTagged({ tag, quasi }) {
    const text = textOf(quasi);
    const argument = IS_MARKUP.test(text)
      ? `$markup[${markup.push(trimMarkup(text)) - 1}]`
      : `$styles[${styles.push(trimStyles(text)) - 1}]`;
    return `${print(tag)}(${[`$template(${argument})`, ...valuesOf(quasi)]})`;
  }

  function printUntagged(template) {
    const values = valuesOf(template);
    const terms = template.quasis
      .flatMap(({ value }, index) => [JSON.stringify(value.cooked), values[index]])
      .filter((term, index) => !index || (term && term !== '""'));
    return `(${terms.join('+')})`;
  }

  function print(node) {
    if (node.type === 'TaggedTemplateExpression') return printTagged(node);
    if (node.type === 'TemplateLiteral') return printUntagged(node);
    let [printed, position] = ['', node.start];
    for (const child of childrenOf(node)) {
      // A shorthand property's key and value are the same text.
      if (child.start < position) continue;
      printed += source.slice(position, child.start) + print(child);
      position = child.end;
    }
    return printed + source.slice(position, node.end);
  }

  const body = print(parseAst(source));
  return body.includes('$template(')
    ? `var $styles=${JSON.stringify(styles)},$markup=${JSON.stringify(markup)},${HELPER};${body}`
    : body;
}
