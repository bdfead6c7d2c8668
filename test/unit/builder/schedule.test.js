import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { daysOfFiles } from '../../../builder/import/dated-folders.ts';
import { readDate, readDates } from '../../../builder/import/dates.ts';
import { addFiles } from '../../../builder/import/files.ts';
import { readList } from '../../../builder/import/list/parse.ts';
import { embedOf } from '../../../builder/outputs/embed.ts';
import { gameMarkup } from '../../../builder/outputs/markup.ts';
import { addToDay, moveDay, nameDay } from '../../../builder/project/day-edits.ts';
import { deckOf, obstacleTo } from '../../../builder/project/deck.ts';
import { choose, typeList } from '../../../builder/project/edits.ts';
import { readFragment, writeFragment } from '../../../builder/project/link.ts';
import { daysOf, scheduleOf } from '../../../builder/project/schedule.ts';
import { Store } from '../../../builder/project/store.ts';
import { dateOf, dayOf } from '../../../src/core/days.ts';

const TODAY = dayOf('2031-02-20');

const outline = (rows) =>
  daysOf(rows).map(({ date, heading, pairs }) =>
    [date, heading, ...pairs.map(({ faces }) => faces.map(({ text }) => text).join('='))].join(' '),
  );

function storeWith(list) {
  const store = new Store(() => {});
  store.set({ seed: 'daily' });
  typeList(store, list);
  return store;
}

describe('a date', () => {
  const datesOf = (texts, order) => [...readDates(texts, TODAY, order).dateOf.values()];

  it('is read as people write it', () => {
    const forms = [
      '2031-03-04|2031/3/4|20310304|2031-03-04 00:00:00|2031-03-04T00:00:00Z|2031年3月4日|47911',
      '4 March 2031|March 4th, 2031|Tue, 4 Mar 2031|Tuesday the 4th of March|4-Mar-31|MAR 4',
      '4. März 2031|mar. 4 mars 2031|4 de marzo de 2031|4 marca 2031|4 марта 2031 г.|3月4日',
    ];
    for (const text of forms.join('|').split('|'))
      assert.deepEqual(datesOf([text]), ['2031-03-04'], text);
  });

  it('is whatever a browser writes, in its language’s order', () => {
    const languages = {
      'en-US': 'month',
      'en-GB': 'day',
      de: 'day',
      fr: 'day',
      es: 'day',
      it: 'day',
      nl: 'day',
      pt: 'day',
      pl: 'day',
      sv: 'day',
    };
    const property = fc.property(
      fc.integer({ min: TODAY, max: TODAY + 800 }),
      fc.constantFrom(...Object.entries(languages)),
      fc.constantFrom('short', 'medium', 'long', 'full'),
      (day, [language, order], dateStyle) => {
        const text = new Date(dateOf(day)).toLocaleDateString(language, {
          dateStyle,
          timeZone: 'UTC',
        });
        assert.equal(readDate(text, order, TODAY), dateOf(day), text);
      },
    );
    fc.assert(property, { seed: 26, numRuns: 400 });
  });

  it('stays as it was written where it is none', () => {
    const texts = ['31 February 2031', 'March 2031', '14 July 1789', '13/13/2031', 'soon', '7'];
    assert.deepEqual(datesOf(texts), texts);
  });

  it('takes the order of day and month from the others, or asks', () => {
    assert.deepEqual(datesOf(['01/03/2031', '13/03/2031']), ['2031-03-01', '2031-03-13']);
    assert.deepEqual(datesOf(['3/1/31', '3/13/31']), ['2031-03-01', '2031-03-13']);
    assert.deepEqual(readDates(['03.03.2031', '04.03.2031'], TODAY).doubt, {
      text: '04.03.2031',
      day: '2031-03-04',
      month: '2031-04-03',
    });
    assert.ok(readDates(['13/03/2031', '03/14/2031', '01/03/2031'], TODAY).doubt);
    assert.deepEqual(datesOf(['04.03.2031'], 'month'), ['2031-04-03']);
  });

  it('goes on into the next year where it names none', () => {
    assert.deepEqual(datesOf(['1 Mar', '1 Aug', '31 Dec', '1 Jan']), [
      '2031-03-01',
      '2031-08-01',
      '2031-12-31',
      '2032-01-01',
    ]);
  });
});

describe('a sheet with dates', () => {
  const DAYS = ['2031-03-01 Trees oak=chêne elm=orme', '2031-03-14 Birds owl=hibou jay=geai'];
  const sheets = {
    'every cell filled':
      'Date\tCard\tMatch\tTitle\n2031-03-01\toak\tchêne\tTrees\n2031-03-01\telm\torme\tTrees\n2031-03-14\towl\thibou\tBirds\n2031-03-14\tjay\tgeai\tBirds',
    'merged cells, under a title':
      'March puzzles,,,\nDate,Card,Match,Title\n1/3/31,oak,chêne,Trees\n,elm,orme,\n,,,\n14/3/31,owl,hibou,Birds\n,jay,geai,',
    'no heading':
      '1 March 2031\toak\tchêne\tTrees\n1 March 2031\telm\torme\n14 March 2031\towl\thibou\tBirds\n14 March 2031\tjay\tgeai',
    'a row that names each day':
      'Titel;Datum;Karte;Antwort\nTrees;1. März 2031;;\n;;oak;chêne\n;;elm;orme\nBirds;14. März 2031;;\n;;owl;hibou\n;;jay;geai',
    'days out of order':
      'Day,Card,Match,Theme\n"Mar 14, 2031",owl,hibou,Birds\n"Mar 1, 2031",oak,chêne,Trees\n3/14/2031,jay,geai,\n3/1/2031,elm,orme,',
  };
  for (const [name, text] of Object.entries(sheets)) {
    it(`makes a schedule: ${name}`, () => {
      const { rows, questions } = readList(text);
      const { obstacle, remarks, leftOut } = deckOf(rows);
      assert.deepEqual(
        [outline(rows), questions, obstacle, remarks, leftOut],
        [DAYS, [], undefined, [], []],
      );
    });
  }

  it('keeps its heading above cards that sound like headings', () => {
    const lines = [1, 2, 3].map((n) => `2031-03-01,Clue ${n},Answer ${n}`);
    assert.equal(readList(['Date,Card,Match', ...lines].join('\n')).rows.length, 3);
  });

  it('is a plain list where the dates are cards', () => {
    for (const text of [
      'Date,Feast,French\n1 May,May Day,mai\n14 July,Bastille Day,juillet',
      '1/2,half,demi\n1/2,a half,moitié',
    ]) {
      assert.ok(
        readList(text).rows.every(({ date }) => !date),
        text,
      );
    }
  });

  it('makes no game until the order of day and month is chosen', () => {
    const text = 'Date,Card,Match\n01/03/2031,a,b\n,c,d';
    const store = storeWith(text);
    assert.match(store.deck.obstacle, /which day “01\/03\/2031” is/);
    const [{ answers }] = readList(text).questions;
    assert.deepEqual(
      answers.map(({ label }) => label),
      ['1 March 2031', '3 January 2031'],
    );
    choose(store, answers[1].choices);
    assert.deepEqual(
      [outline(store.deck.pairs), store.deck.obstacle],
      [['2031-01-03  a=b c=d'], undefined],
    );
  });

  it('lets a pair come again on another day, and names a day that makes no game', () => {
    const text = 'Date,Card,Match\n2031-03-01,a,b\n,c,d\n2031-03-02,a,b';
    assert.match(storeWith(text).deck.obstacle, /^2 March 2031: .* two complete pairs/);
    const { deck, settings } = storeWith(`${text}\n,c,d`);
    assert.deepEqual(
      [deck.pairs.length, deck.remarks, obstacleTo(settings, deck)],
      [4, [], undefined],
    );
    assert.match(obstacleTo({ ...settings, seed: '' }, deck), /Make it a daily puzzle/);
  });

  it('has 400 days at most', () => {
    const days = (length) =>
      `Date,Card,Match\n${Array.from({ length }, (_, at) => `${dateOf(TODAY + at)},a,b\n,c,d`).join('\n')}`;
    assert.equal(storeWith(days(400)).deck.obstacle, undefined);
    assert.match(storeWith(days(401)).deck.obstacle, /401 days/);
  });

  it('shows its gaps and its last day', () => {
    const { days, remarks } = scheduleOf(readList(sheets['no heading']).rows, TODAY);
    assert.deepEqual(
      days.map(({ gap }) => gap),
      ['2 March 2031 to 13 March 2031', undefined],
    );
    assert.match(
      remarks.map(({ text }) => text).join('\n'),
      /last day is 14 March 2031.*\n12 days in between.*\nUntil 1 March 2031/,
    );
  });

  it('can have a day moved, named and added to', () => {
    const store = storeWith(sheets['no heading']);
    moveDay(store, '2031-03-14', '2 Mar 2031');
    nameDay(store, '2031-03-02', 'Wings');
    assert.equal(addToDay(store, '2031-03-01'), 2);
    assert.deepEqual(outline(store.project.rows), [
      `${DAYS[0]} =`,
      '2031-03-02 Wings owl=hibou jay=geai',
    ]);
  });

  it('goes whole into a link, and into a template for each day', () => {
    const { project, deck } = storeWith(sheets['no heading'].replace('Birds', '<Birds>'));
    assert.deepEqual(outline(readFragment(writeFragment(project)).rows), outline(project.rows));
    assert.deepEqual(gameMarkup(embedOf(project, deck)).match(/<[^<]*slot="deck"[^>]*>/g), [
      '<template slot="deck" data-date="2031-03-01" data-heading="Trees">',
      '<template slot="deck" data-date="2031-03-14" data-heading="&#60;Birds&#62;">',
    ]);
  });
});

describe('a sheet of the same name as the last', () => {
  it('replaces its own days, and leaves the others', async () => {
    const store = new Store(() => {});
    const add = (...rows) =>
      addFiles(store, [new File([['Date,Card,Match', ...rows].join('\n')], 'days.csv')]);
    await add('2031-03-30,oak,acorn', '2031-03-31,bea,hive');
    await add('2031-03-31,bee,hive', '2031-04-01,fox,den');
    assert.deepEqual(
      store.project.rows.map(({ date, faces }) => `${date} ${faces[0].text}`),
      ['2031-03-30 oak', '2031-03-31 bee', '2031-04-01 fox'],
    );
  });
});

describe('a folder that is named by date', () => {
  it('gives its files their day and title', () => {
    const paths = {
      'March 2031/2031-03-01 Garden birds/a.jpg': { date: '2031-03-01', heading: 'Garden birds' },
      '2031-03-02_5_rivers/small/a.jpg': { date: '2031-03-02', heading: '5 rivers' },
      '3 March 2031 - May flowers/a.jpg': { date: '2031-03-03', heading: 'May flowers' },
      '14-03-2031/a.jpg': { date: '2031-03-14' },
      '04-03-2031/a.jpg': { date: '2031-03-04' },
      '2031/03/06/a.jpg': { date: '2031-03-06' },
      'March 2031/7 Birds/a.jpg': { date: '2031-03-07', heading: 'Birds' },
      '8 March 25 years of jazz/a.jpg': { date: '2031-03-08', heading: '25 years of jazz' },
      'Unit 4/a.jpg': {},
      'Trip 2031/4/a.jpg': {},
    };
    const files = Object.keys(paths).map((webkitRelativePath) => ({ webkitRelativePath }));
    assert.deepEqual([...daysOfFiles(files).values()], Object.values(paths));
  });
});
