export const PREPOSITIONS = `
  aboard about above across after against along alongside amid amidst among amongst around as astride at atop before
  behind below beneath beside besides between betwixt beyond by concerning considering despite down during except
  excepting excluding following for from in including inside into like near notwithstanding of off on onto opposite out
  outside over past per regarding respecting round since than through throughout till to toward towards under
  underneath unlike until unto up upon versus via with within without`;

/** Prepositions of two words. */
export const PREPOSITION_PAIRS = [
  ...['out', 'because', 'instead', 'ahead', 'off', 'outside', 'inside'].map((first) => `${first} of`),
  ...['according', 'due', 'prior', 'up', 'on', 'next', 'as'].map((first) => `${first} to`),
  'along with',
];

export const PARTICLES = `
  about across ahead along apart around aside away back behind by down forth forward in off on open out over round
  through together under up upon with`;

export const PENN_TAGS = 'VB VBD VBG VBN VBP VBZ';
export const MODALS = 'can could may might must shall should will would';
export const NEGATIONS = "not n't n’t never";
export const REFLEXIVES = 'myself yourself thyself himself herself itself oneself ourselves yourselves themselves';
export const RELATIVES = 'who whom which that';
export const QUESTION_WORDS = 'what who whom whose which where when why how whatever whoever wherever whenever';

export const OBJECT_PRONOUNS = "me you thee ye him her us them 'em em";
export const PRONOUNS_FOR_PEOPLE = 'who whom someone somebody anyone anybody everyone everybody nobody those';
export const EXTENTS = 'all both each most best better same end none';
export const BODY_PARTS = 'head face hair eye lip cheek ear neck shoulder back arm hand finger knee foot heart body';
export const INDEFINITES = `
  a an another some any no many much more several few something anything nothing everything`;

/** Adverbs that are often tagged as adjectives. */
export const DIRECTIONS = 'north south east west opposite near home';
export const DEGREES = 'more most less least best much';

export const TIME_NOUNS = `
  second minute moment instant while hour day night morning afternoon evening week weekend fortnight month season year
  decade century time spring summer autumn winter`;
export const MEASURE_NOUNS =
  'bit deal little trifle way inch foot yard mile metre meter kilometre kilometer km distance step peg percent';

/** Nouns for people that no ending gives away. */
export const PERSON_NOUNS = `
  man woman person people child boy girl baby kid son daughter mother parent wife husband brother sister cousin friend
  enemy fellow guest host gentleman fool idiot coward liar thief hero saint genius martyr envoy stranger traitor rascal scoundrel villain expert criminal victim slave citizen
  student pupil patient client chief deputy secretary mayor dean coach champion knight baron earl duke peer
  priest deacon cardinal archbishop heir regent consul marshal architect mate maid agent member delegate candidate representative`;
export const COLLECTIVE_NOUNS = `
  family team group crew staff troop army police company firm agency government committee council state country nation`;
export const THINGS_WITH_PERSON_ENDINGS = `
  letter dinner supper order number matter shelter cover offer paper silver quarter chapter charter character transfer
  cancer favor honor color error mirror armor list grant warrant plant degree guarantee coffee access success address progress
  process dress mess guess accident incident stress twist fist wrist`;

/** After these a relative clause lacks an adverbial, not an object: *the way she sings*. */
export const ADVERBIAL_NOUNS = 'way time day night year moment minute instant morning evening week place reason';

/** Words that only measure out the noun after *of*. */
export const QUANTIFIERS = `
  all any both each either neither few half many more most much none one several some lot plenty couple number deal
  kind sort rest`;

/** *He is gone* is an old perfect, not a passive. */
export const PERFECT_WITH_BE = 'go come become arrive';

export const PEOPLE = {
  titles: `
    mr mr. mrs mrs. ms ms. miss dr dr. doctor prof. professor sir lady lord madame mme. monsieur captain capt. colonel
    col. general gen. major lieutenant lt. sergeant admiral president senator sen. rep. governor gov. judge king queen
    prince princess emperor pope bishop father rev. aunt uncle`,
  personalPronouns: `
    i me you thou thee ye he him she her we us they them 'em myself yourself himself herself ourselves yourselves
    themselves`,
};

export const FIXED_ADVERBIALS = `
  course+of fact+in example+for instance+for all+at all+after once+at last+at least+at first+at length+at addition+in
  general+in particular+in short+in vain+in turn+in ever+for`;
