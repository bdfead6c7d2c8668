import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { withAnswer } from '../../../builder/import/list/choices.ts';
import { readList } from '../../../builder/import/list/parse.ts';
import { deckOf } from '../../../builder/project/deck.ts';

/** `doubts` is what the user is asked to look at; `said` adds the steps that were taken. */
function read(text, choices) {
  const { rows, questions, offers, notes } = readList(text, choices);
  const deck = deckOf(rows);
  const remarks = [...deck.leftOut, ...deck.remarks].sort((a, b) => a.row - b.row);
  const doubts = [...questions, ...remarks].map((doubt) => doubt.text).join('\n');
  const steps = offers.filter(({ isTaken }) => isTaken).map(({ label }) => label);
  const texts = deck.pairs.map(({ faces }) => faces.map((face) => face.text));
  return { ...deck, texts, doubts, said: [...steps, ...notes, doubts].join('\n') };
}

const shown = ({ rows }) =>
  rows.map(({ faces }) => faces.map(({ text }) => text).join('=')).join('|');

/** The reading after a click on the answer that `label` matches. */
function answered(text, label) {
  const answers = readList(text).questions.flatMap((question) => question.answers);
  return readList(text, withAnswer({}, answers.find((each) => label.test(each.label)).choices));
}

const PAIRS = [
  ['key', 'la clé'],
  ['rainbow', 'l’arc-en-ciel'],
  ['well, then', 'eh bien, alors'],
  ['window', 'la fenêtre'],
  ['T-shirt', 'le maillot'],
];

const lines = (write, end = '\n') => PAIRS.map(([a, b], index) => write(a, b, index + 1)).join(end);
const quoted = (cell) => (cell.includes(',') ? `"${cell}"` : cell);
const csv = (a, b) => `${quoted(a)},${quoted(b)}`;
const CSV = lines(csv);
const TYPED = lines((a, b) => `${a} - ${b}`);

describe('lists that hold the same pairs', () => {
  const withoutDoubt = {
    commas: CSV,
    'every cell quoted': lines((a, b) => `"${a}","${b}"`),
    'a space after each comma': lines((a, b) => `${quoted(a)}, ${quoted(b)}`),
    'semicolons and empty rows': `${lines((a, b) => `${a};${b}`, '\r\n')}\r\n;\r\n;\r\n`,
    'a sep= line': `sep=;\n${lines((a, b) => `${a};${b}`)}`,
    'tabs and a byte order mark': `\ufeff${lines((a, b) => `${a}\t${b}`)}`,
    'old Mac line ends': lines(csv, '\r'),
    'empty columns': lines((a, b) => `,${quoted(a)},,${quoted(b)},,`),
    'a heading': `English,French\n${CSV}`,
    'a heading in another language': `Englisch;Französisch\n${lines((a, b) => `${a};${b}`)}`,
    'a heading that names hints': `word,hint\n${CSV}`,
    'a repeated heading': `Term,Definition\n${CSV}\nTerm,Definition`,
    'a Markdown table': `| Word | Meaning |\n|---|---|\n${lines((a, b) => `| ${a} | ${b} |`)}`,
    dashes: TYPED,
    'tight em dashes': lines((a, b) => `${a}—${b}`),
    'numbers and en dashes': lines((a, b, n) => `${n}) ${a} – ${b}  `),
    'a word processor’s numbering': lines((a, b, n) => `${n}.\t${a} - ${b}`),
    'bullets and colons': lines((a, b) => `• ${a}: ${b}`),
    'dashes as bullets too': lines((a, b) => `- ${a} - ${b}`),
    'numbers with a gap': lines((a, b, n) => `${n > 2 ? n + 1 : n}. ${a} - ${b}`),
    letters: lines((a, b, n) => `${' abcde'[n]}. ${a} - ${b}`),
    'equals signs': lines((a, b) => `${a}=${b}`),
    'a separator of the author’s own': lines((a, b) => `${a}~~~${b}`),
    'all on one line': lines((a, b) => `${a}\t${b}`, ';'),
    'the author’s own separators, on one line': lines((a, b) => `${a}@@${b}`, '###'),
    'a word processor’s hollow bullets': lines((a, b) => `o\t${a} - ${b}`),
    'a hundred thousand empty rows': `${CSV}\n${',\n'.repeat(100_000)}`,
    arrows: lines((a, b) => `${a} -> ${b}`),
    'aligned with spaces': lines((a, b) => `${a.padEnd(14)}${b}`),
    'aligned with tabs': lines((a, b) => a + (a.length < 7 ? '\t\t' : '\t') + b),
    'aligned with dots': lines((a, b) => `${a} ...... ${b}`),
    'no-break spaces': lines((a, b) => `${a}\u00a0-\u00a0${b}\u200b`),
    'decomposed accents': CSV.normalize('NFD'),
    'double spacing': lines((a, b) => `${a} - ${b}`, '\n\n'),
    'changing separators': lines((a, b, n) => a + [' - ', ' = ', ': ', '\t', '- '][n - 1] + b),
    'a typed list saved by a spreadsheet': lines((a, b) => quoted(`${a} - ${b}`)),
  };
  for (const [name, text] of Object.entries(withoutDoubt)) {
    it(name, () => {
      const { texts, doubts } = read(text);
      assert.deepEqual({ texts, doubts }, { texts: PAIRS, doubts: '' });
    });
  }

  const withRemark = {
    'a title and a heading': [`Around the house,\n,\nEnglish,French\n${CSV}`, /Skip the title/],
    'a title alone': [`Around the house\n${CSV}`, /Skip the title/],
    'a title in a cell': [`Unit 4,\n${CSV}`, /Skip the title/],
    'a title with a dash': [`Unit 4 - Home\n\n${TYPED}`, /Skip the title/],
    'a title with a colon': [`Homework: Friday\n${TYPED}`, /Skip the title/],
    'a title over numbers': [`A - Z\n${lines((a, b, n) => `${n}. ${a} - ${b}`)}`, /Skip the title/],
    'Markdown’s headings': [
      `# Unit 4\n${lines((a, b, n) => `${n % 3 === 1 ? `## Part: ${n}\n\n` : ''}- ${a}: ${b}`)}`,
      /Skip what begins with “#” on lines 1, 2, 7/,
    ],
    'a title in two cells': [`At home,Class 5\nEnglish,French\n${CSV}`, /Skip the title/],
    'a column of ids': [lines((a, b, n) => `w-${7 * n},${csv(a, b)}`), /Columns 2 and 3/],
    'a column of row numbers': [lines((a, b, n) => `${n},${csv(a, b)}`), /Columns 2 and 3/],
    'a column of categories': [lines((a, b) => `noun,${csv(a, b)}`), /Columns 2 and 3/],
    'a column of remarks': [
      lines((a, b, n) => `${csv(a, b)},${n > 4 ? 'hard' : ''}`),
      /Column 3 .* not used/,
    ],
    'a repeated row': [`${CSV}\nkey,la clé`, /Row 6 repeats row 1/],
    'a missing face': [`door,\n${CSV}`, /Row 1 has nothing to match with “door”/],
    'a missing typed face': [`${TYPED}\ndoor -`, /Row 6 has nothing to match/],
    'a face that is too long': [`${CSV}\n${'a'.repeat(81)},b`, /Row 6 .* over 80/],
  };
  for (const [name, [text, remark]] of Object.entries(withRemark)) {
    it(name, () => {
      const { texts, said } = read(text);
      assert.deepEqual(texts, PAIRS);
      assert.match(said, remark);
    });
  }
});

describe('lists that are easy to misread', () => {
  const cases = {
    sums: ['5 - 3 = 2\n9 - 1 = 8', ['5 - 3', '2']],
    'numbers as faces': ['1,one\n2,two\n3,three', ['1', 'one']],
    ordinals: ['1.\terste\n2.\tzweite', ['1.', 'erste']],
    'decimal commas': ['0,5;1/2\n0,25;1/4', ['0,5', '1/2']],
    times: ['7:30: half past seven\n8:15: quarter past eight', ['7:30', 'half past seven']],
    'spans of years': ['1914–1918 – first\n1939–1945 – second', ['1914–1918', 'first']],
    'a comma in every answer': ['go - went, gone\nsee - saw, seen', ['go', 'went, gone']],
    'the word “word”': ['word,mot\nbook,livre', ['word', 'mot']],
    'names of languages': [
      'German,allemand\nGreek,grec\nDutch,néerlandais',
      ['German', 'allemand'],
    ],
    'hyphenated words alone': ['well-known\nsky\nsea\nsun', ['well-known', 'well-known']],
    'quotes in pasted cells': ['"Hi" she said\tsalut\nbye\tadieu', ['"Hi" she said', 'salut']],
    'a line break in a cell': ['"big\ndog",molosse\ncat,chat', ['big dog', 'molosse']],
    Japanese: ['犬、いぬ\n猫、ねこ', ['犬', 'いぬ']],
  };
  for (const [name, [text, first]] of Object.entries(cases)) {
    it(name, () => assert.deepEqual(read(text).texts[0], first));
  }

  it('says when two separators fit, and takes the user’s choice', () => {
    const text = 'go - went, gone\nsee - saw, seen';
    assert.match(read(text).said, /split at dashes, but they have commas too/);
    assert.deepEqual(read(text, { separator: 'comma' }).texts[0], ['go - went', 'gone']);
  });

  it('names a row with too many commas, and keeps all of it', () => {
    const { texts, said } = read('a,b\nyes, please,oui\nc,d');
    assert.deepEqual(texts[1], ['yes, please', 'oui']);
    assert.match(said, /Row 2 has more commas/);
    assert.deepEqual(read('a - b\nc - d - e\nf - g').texts[1], ['c', 'd - e']);
    assert.equal(read('a,b\nc,d,e\nf,g').pairs[1].note, 'e');
  });

  it('keeps the rows below an unclosed quote', () => {
    const { texts, said } = read('a,b\n"c,d\ne,f\ng,h');
    assert.equal(texts.length, 4);
    assert.match(said, /Row 2 has a quotation mark/);
  });

  it('lets the user overrule the heading either way', () => {
    assert.equal(read(`English,French\n${CSV}`, { heading: false }).texts.length, 6);
    assert.deepEqual(read(`Ours,Theirs\n${CSV}`, { heading: true }).texts, PAIRS);
  });

  it('takes a lone row of capitals for a heading, or asks', () => {
    const rows = 'cow,moo\ncat,miaow\nowl,hoot';
    assert.equal(read(`Animal,English\n${rows}`).texts.length, 3);
    assert.match(read(`Animal,Noise\n${rows}`).said, /Is “Animal, Noise” a pair, or a heading/);
  });

  it('pairs up alternate lines when asked', () => {
    assert.deepEqual(read(PAIRS.flat().join('\n'), { separator: 'lines' }).texts, PAIRS);
  });
});

describe('lists whose cells must stay as they are', () => {
  const cases = {
    'Portuguese articles': [
      ['o sol', 'the sun'],
      ['o mar', 'the sea'],
      ['o rio', 'the river'],
    ],
    'signs and rules': [
      ['ditto', '"'],
      ['comma', ','],
      ['dashes', '---'],
      ['an inch', '1"'],
      ['***', '==='],
    ],
    dates: [
      ['3. Oktober', 'Einheit'],
      ['1. Mai', 'Arbeit'],
      ['25. Dezember', 'Weihnachten'],
    ],
    'signed numbers': [
      ['− 2', 'less two'],
      ['+ 2', 'plus two'],
      ['- 7', 'less seven'],
      ['– 1', 'less one'],
    ],
    ordinals: [
      ['1. Stock', 'first floor'],
      ['2. Stock', 'second floor'],
    ],
    abbreviations: [
      ['a. D.', 'retired'],
      ['b. w.', 'turn over'],
      ['z. B.', 'e.g.'],
    ],
    'a first pair that names a language': [
      ['We learn German', 'Wir lernen Deutsch'],
      ['oak', 'die Eiche'],
      ['elm', 'die Ulme'],
      ['fir', 'die Tanne'],
    ],
    quotations: [
      ['"Stop"', 'Halt'],
      ['go', '"Los"'],
    ],
    'hashes and rules': [
      ['## a', 'level two'],
      ['---', '---'],
      ['# B', 'level one'],
    ],
    tags: [
      ['<b>', 'bold'],
      ['&amp;', 'ampersand'],
    ],
  };
  for (const [name, pairs] of Object.entries(cases)) {
    it(name, () => {
      const { texts, doubts } = read(pairs.map((pair) => pair.join('\t')).join('\n'));
      assert.deepEqual({ texts, doubts }, { texts: pairs, doubts: '' });
    });
  }

  it('in a CSV file too, where taking the numbers off is only offered', () => {
    const text = '1. Stock;first floor\n2. Stock;second floor';
    assert.equal(shown(readList(text)), '1. Stock=first floor|2. Stock=second floor');
    assert.equal(
      shown(readList(text, { steps: { markers: true } })),
      'Stock=first floor|Stock=second floor',
    );
  });

  it('beside a cell of two lines', () => {
    assert.equal(shown(readList('"Stop"\tHalt\n"go\non"\tweiter')), '"Stop"=Halt|go on=weiter');
  });

  it('whatever marks they begin with', () => {
    const start = fc.constantFrom('', '1. ', '2) ', 'a. ', '- ', '+ ', '• ', '## ', 'o ', '<b>');
    const cell = fc
      .tuple(start, fc.constantFrom('x y', '4', 'z, w', 'u - v'))
      .map((parts) => parts.join(''));
    const property = fc.property(fc.array(fc.tuple(cell, cell), { minLength: 2 }), (pairs) => {
      const write = (within, between) => pairs.map((pair) => pair.join(within)).join(between);
      assert.equal(shown(readList(write('\t', '\n'))), write('=', '|'));
    });
    fc.assert(property, { seed: 24, numRuns: 300 });
  });
});

describe('a list that can be read in two ways', () => {
  const cases = {
    'one column': [
      'die Eiche\ndie Ulme',
      'die Eiche=die Eiche|die Ulme=die Ulme',
      /spaces/,
      'die=Eiche|die=Ulme',
    ],
    'dates that begin like numbering': [
      '3. Oktober - unity\n6. Januar - kings',
      '3. Oktober=unity|6. Januar=kings',
      /Remove the numbers/,
      'Oktober=unity|Januar=kings',
    ],
    'signs that begin like bullets': [
      '- 4 = less\n+ 4 = more',
      '- 4=less|+ 4=more',
      /Remove the numbers/,
      '4=less|4=more',
    ],
    'each pair as a heading': ['## a - b\n## c - d', '## a=b|## c=d', /Remove the “#”/, 'a=b|c=d'],
    'definitions on several lines': [
      'be\twas\nwere, been\n\ndo\tdid\ndone',
      'be=was|were, been=|do=did|done=',
      /Join/,
      'be=was were, been|do=did done',
    ],
    'a heading in other words': [
      'My words\tTheir meaning\na\tb',
      'My words=Their meaning|a=b',
      /is a heading/,
      'a=b',
    ],
    'three columns of words': [
      'go,went,gone\nsee,saw,seen',
      'go=went|see=saw',
      /“go” with “gone”/,
      'go=gone|see=seen',
    ],
    'quotation marks that Excel may have added': [
      '"a, b"\tc\nd\te',
      '"a, b"=c|d=e',
      /Remove the quotation/,
      'a, b=c|d=e',
    ],
    'tags on some rows': [
      'a|"b (<i id=""x"">c</i>)"\nd|e',
      'a=b (<i id="x">c</i>)|d=e',
      /Read the tags/,
      'a=b (c)|d=e',
    ],
  };
  for (const [name, [text, kept, label, other]] of Object.entries(cases)) {
    it(`stays as it is, and asks: ${name}`, () => {
      const reading = readList(text);
      assert.equal(shown(reading), kept);
      assert.equal(reading.questions.length, 1);
      const confirmed = readList(text, withAnswer({}, reading.questions[0].answers[0].choices));
      assert.deepEqual([shown(confirmed), confirmed.questions], [kept, []]);
      assert.deepEqual(
        [shown(answered(text, label)), answered(text, label).questions],
        [other, []],
      );
    });
  }

  it('marks the rows with tags until that is settled', () => {
    const text = 'a\t<b>b</b>\nc\td';
    const marked = ({ rows }) => rows.map(({ doubt }) => !!doubt);
    assert.deepEqual(marked(readList(text)), [true, false]);
    assert.deepEqual(marked(answered(text, /Leave/)), [false, false]);
  });
});

describe('a line that is no pair', () => {
  const text = 'Unit 4\n-----\nEnglish,French\nkey,clé\nEnglish,French\ndoor,porte';

  it('is named, and one answer brings it back', () => {
    const { skipped, languages } = readList(text);
    assert.deepEqual(languages, ['en', 'fr']);
    assert.deepEqual(
      skipped.map(({ line, as }) => `${line} ${as}`),
      ['1 title', '2 rule', '3 heading', '5 heading'],
    );
    for (const { line, restore } of skipped) {
      assert.ok(
        readList(text, withAnswer({}, restore)).rows.some((row) => row.line === line),
        `${line}`,
      );
    }
  });
});

describe('rows that are added with another separator', () => {
  const marks = ['\t', ',', ';', ' - ', ' = ', ': '];
  const write = (pairs, mark) => pairs.map((pair) => pair.join(mark)).join('\n');
  const pairs = [...'abcde'].map((letter) => [`${letter}x`, `${letter}y`]);

  it('are pairs like the others, however many', () => {
    for (const [first, then, at] of marks.flatMap((a) =>
      marks.flatMap((b) => [2, 3, 4].map((n) => [a, b, n])),
    )) {
      const text = `${write(pairs.slice(0, at), first)}\n${write(pairs.slice(at), then)}`;
      const { texts, doubts } = read(text);
      assert.deepEqual({ texts, doubts }, { texts: pairs, doubts: '' }, text);
    }
  });

  it('keep their commas', () => {
    assert.equal(
      shown(readList('a,b\nc,d\ne,f\nwell, then - eh bien\nno, sir\tnon')),
      'a=b|c=d|e=f|well, then=eh bien|no, sir=non',
    );
  });

  it('go in the columns of the pairs', () => {
    assert.equal(shown(readList('1\ta\tb\n2\tc\td\ne - f')), 'a=b|c=d|e=f');
  });

  it('are marked between the others, where they may be part of the row above', () => {
    assert.match(read('a\tb\nnoun: a thing\nc\td').doubts, /^Row 2 was split at colons/);
  });
});

describe('kinds of list', () => {
  const cases = {
    'a gap before a pair that sounds like a heading': [
      'in\tout\nold\tnew\n\t\nfront\tback\nleft\tright',
      'in=out|old=new|front=back|left=right',
    ],
    'a title that a spreadsheet padded': [
      'Peaks of Europe,\nPeak,Range\nAneto,Pyrenees\nEiger,Alps',
      'Aneto=Pyrenees|Eiger=Alps',
    ],
    'commas in definitions': [
      'vite,fast, quick\nmer,sea\nlas,tired, weary, worn',
      'vite=fast, quick|mer=sea|las=tired, weary, worn',
    ],
    'commas in every definition': [
      'vite,fast, quick\nlas,tired, weary',
      'vite=fast, quick|las=tired, weary',
    ],
    'a word, its reading and its meaning': [
      'No.,Mandarin,Pinyin,English\n1,水,shuǐ,water\n2,火,huǒ,fire',
      '水=water|火=fire',
    ],
    'Anki’s notes': [
      '#separator:Semicolon\n#html:false\n#guid column:1\n#deck column:2\n#tags column:5\nx1;A;rain;pluie;wet\ny2;B;<snow>;neige;cold',
      'rain=pluie|<snow>=neige',
    ],
    'Anki’s notes, saved again by a spreadsheet': [
      '#separator:tab,,\n#columns:Front,Back,Tags\n#tags column:3,,\nrain,pluie,wet\nsnow,neige,cold',
      'rain=pluie|snow=neige',
    ],
    'Anki’s notes, whose separator is no longer the one that they name': [
      '```\n#separator:tab\nrain;pluie\nsnow;neige\n```',
      'rain=pluie|snow=neige',
    ],
    'Anki’s cards': [
      '#separator:tab\n#html:true\nrain\t"rain<hr id=answer><span class=""x"">l&#39;averse</span>"\nice\tla<br>gl<i>ace</i>&nbsp;',
      "rain=l'averse|ice=la glace",
    ],
  };
  for (const [name, [text, pairs]] of Object.entries(cases)) {
    it(name, () => {
      assert.equal(
        read(text)
          .texts.map((pair) => pair.join('='))
          .join('|'),
        pairs,
      );
    });
  }

  it('asks for the files that Anki names', () => {
    const { texts, said } = read(
      '#html:true\nrain\tpluie[sound:pluie.mp3]\n<img src="ice.jpg">\tglace',
    );
    assert.deepEqual(texts, [['rain', 'pluie']]);
    assert.match(said, /Row 1 asks for “pluie.mp3”[^]*Row 2 asks for “ice.jpg”/);
  });

  it('writes Anki’s powers and indexes as a page’s own deck does', () => {
    const cells = {
      '2<sup>10</sup>': '2¹⁰',
      'CO<sub>2</sub>': 'CO₂',
      'e<SUP><i>q</i></SUP>': 'e^(q)',
      'm<span style="vertical-align: super">3</span>': 'm³',
    };
    for (const [html, text] of Object.entries(cells)) {
      assert.equal(shown(readList(`#separator:tab\n#html:true\n${html}\tb`)), `${text}=b`);
    }
  });

  it('points out Anki’s codes for formulas and speech', () => {
    const { doubts } = read(
      '#html:true\n\\(x^2\\)\ta\n[anki:tts lang=fr_FR]mer[/anki:tts]\tsea\nb\tc',
    );
    assert.match(doubts, /^Row 1 has a formula in code.*\nRow 2 has Anki’s code for speech[^\n]*$/);
  });

  it('takes words before files that are not here, and offers those', () => {
    const text =
      '#separator:tab\n#html:true\nsaw\t<img src=a.jpg>\t[sound:a.mp3]\tIt cuts.\nawl\t<img src=b.jpg>\t[sound:b.mp3]\tIt pricks.';
    assert.deepEqual(
      [shown(readList(text)), read(text).doubts],
      ['saw=It cuts.|awl=It pricks.', ''],
    );
    assert.match(readList(text).offers.at(-1).label, /^Add the pictures that column 2 names/);
    const [row] = readList(text, { steps: { 'picture-column': true, 'audio-column': true } }).rows;
    assert.deepEqual(row.faces, [
      { text: 'saw', wants: { audio: 'a.mp3' } },
      { text: 'It cuts.', wants: { picture: 'a.jpg' } },
    ]);
  });

  it('takes a half-filled column of words before row numbers', () => {
    const rows = '1\toak\tEiche\n2\telm\t\n3\tfir\t';
    assert.equal(shown(readList(rows)), 'oak=Eiche|elm=|fir=');
    assert.equal(shown(readList(`#\tEnglish\tGerman\n${rows}`)), 'oak=Eiche|elm=|fir=');
  });

  it('points out a cloze note', () => {
    const { doubts } = read('#html:true\nrain\tpluie\nIl {{c1::neige}}\tIt snows');
    assert.match(doubts, /^Row 2 is an Anki cloze note/);
  });

  it('takes any separators that the author types', () => {
    const choices = { separator: 'own', own: ' is ', between: '\\n\\n' };
    assert.deepEqual(read('a is b\nc\n\nd is e', choices).texts, [
      ['a', 'b c'],
      ['d', 'e'],
    ]);
  });

  it('takes a column that is headed as notes', () => {
    assert.equal(read('English,Notes,French\nkey,feminine,clé').pairs[0].note, 'feminine');
  });
});

describe('each step that changes a list', () => {
  const cases = {
    title: ['Unit 4\na,b\nc,d', ['Unit 4', '']],
    markers: ['1. a - b\n2. c - d', ['1. a', 'b']],
    quotes: ['"a",b\nc,d', ['"a"', 'b']],
    'plain-quotes': ['"a"\t"b"\n"c"\t"d"', ['"a"', '"b"']],
    'long-cells': ['a,"b\nc"\nd,e', ['a', '"b']],
    'file-settings': ['#deck:A\tb\nc\td', ['#deck:A', 'b']],
    'join-cells': ['a,b, c\nd,e\nf,g', ['a', 'b']],
    markup: ['#html:true\n<b>a</b>\tb', ['<b>a</b>', 'b']],
    addresses: ['./logo.png\tb', ['./logo.png', 'b']],
  };
  const firstRow = ({ rows }) => rows[0].faces.map(({ text }) => text);
  for (const [step, [text, reversed]] of Object.entries(cases)) {
    it(`is shown, and can be reversed: ${step}`, () => {
      const reading = readList(text);
      assert.ok(reading.offers.find((offer) => offer.step === step).isTaken);
      assert.notDeepEqual(firstRow(reading), reversed);
      assert.deepEqual(firstRow(readList(text, { steps: { [step]: false } })), reversed);
    });
  }
});

describe('pictures', () => {
  const picture = 'https://example.org/fox.png?size=2';
  const forms = {
    'an address and alt text': `${picture} A fox,renard`,
    Markdown: `![A fox](${picture}) - renard`,
    'a column of alt texts': `Picture,Alt text,Word\n${picture},A fox,renard`,
  };
  for (const [name, text] of Object.entries(forms)) {
    it(name, () => {
      assert.deepEqual(read(text).pairs[0].faces, [{ text: 'A fox', picture }, { text: 'renard' }]);
    });
  }

  it('asks for missing alt text', () => {
    assert.match(read(`${picture}\trenard`).said, /Row 1 has a picture with no alt text/);
  });

  it('leaves out an address that is not on the web', () => {
    const { pairs, said } = read('![x](javascript:go)\ta\n![y](C:\\fox.png)\tb');
    assert.deepEqual(pairs, []);
    assert.match(said, /Row 1 .* not on the web.*\nRow 2 .* not on the web/);
  });
});

describe('the size of a list', () => {
  const rows = (count) => Array.from({ length: count }, (_, n) => `a${n},b${n}`).join('\n');

  it('is from two playable pairs to 2,000', () => {
    assert.match(read(rows(1)).obstacle, /at least two/);
    assert.match(read('2+2\t4\n1+3\t4').obstacle, /share no card/);
    assert.equal(read(rows(2)).obstacle, undefined);
    assert.equal(read(rows(2000)).obstacle, undefined);
    assert.match(read(rows(2001)).obstacle, /2,001 pairs/);
  });

  it('counts a card’s letters as the game does', () => {
    assert.equal(read(`${'कि'.repeat(59)}\tlong\nघर\thouse`).texts.length, 2);
  });

  it('is refused past a limit, with the cause', () => {
    assert.throws(() => read(rows(5001)), /over 5,000 rows/);
    assert.throws(() => read(`a,b\n${'x'.repeat(100_001)}`), /Line 2 is over 100,000 characters/);
    assert.throws(() => read('é,è\n'.repeat(400_000)), /over 2 MB/);
  });

  it('can be one long line of anything, which makes no game', () => {
    for (const unit of [' ', ',', '"', '-', 'a', '\n', '](', 'a-', '= ', ', "', '/a.png']) {
      assert.ok(read(`![${unit.repeat(10_000)}y`).obstacle, unit);
    }
  });
});

describe('any list', () => {
  const check = (...property) => fc.assert(fc.property(...property), { seed: 6, numRuns: 300 });
  const pieces = fc.constantFrom(...'abé犬12,;|"\'-–=:.)•<>& '.split(''), ' - ', '1. ', 'sep=');

  it('is read without throwing, into faces that can be dealt', () => {
    const unit = fc.oneof(pieces, fc.constantFrom('\t', '\n', '\r\n'));
    check(fc.string({ unit, maxLength: 80, size: 'max' }), (text) => {
      for (const face of read(text).texts.flat()) assert.match(face, /^\S(.{0,78}\S)?$/);
    });
  });

  it('loses no letter without saying so', () => {
    const unit = fc.oneof(pieces, fc.constantFrom('\t', '\n'));
    const letters = (text) => [...(text.match(/[abé犬12]/g) ?? [])].sort().join('');
    check(fc.string({ unit, maxLength: 40, size: 'max' }), (text) => {
      const { rows, offers, questions, notes, heading } = readList(text);
      if (heading || questions.length || notes.length || offers.some(({ isTaken }) => isTaken))
        return;
      const kept = rows.map(({ faces, note }) => faces[0].text + faces[1].text + note);
      assert.equal(letters(kept.join('')), letters(text));
    });
  });
});

describe('a “#” that begins no heading', () => {
  it('can head a column of row numbers', () => {
    const text = `#\tEnglish\tFrench\n${lines((a, b, n) => [n, a, b].join('\t'))}`;
    assert.deepEqual(readList(text).firstCells, ['#', 'English', 'French']);
  });

  it('stays on its card', () => {
    const pairs = [
      ['#', 'hash'],
      ['# of players', 'jugadores'],
      ['##tag', 'etiqueta'],
    ];
    assert.deepEqual(read(pairs.map((pair) => pair.join(' - ')).join('\n')).texts, pairs);
  });
});
