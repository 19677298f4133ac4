import { listed } from '../word-lists.ts';

/** A pattern that matches any word of a list. */
export const anyOf = (list: string): string => `(?:${listed(list).join('|')})`;

/** All in folded spelling: small letters, and ss for ß. */
export const PREPOSITIONS = {
  accusative: 'bis durch entlang für gegen ohne per pro um wider',
  dative: 'ab aus ausser bei binnen entgegen gegenüber gemäss laut mit mitsamt nach nebst samt seit von zu zufolge',
  genitive: `
    angesichts anhand anlässlich anstatt anstelle aufgrund ausserhalb bezüglich dank diesseits hinsichtlich infolge
    inmitten innerhalb jenseits mittels oberhalb seitens statt trotz unterhalb unweit während wegen zugunsten`,
  /** The dative for a place, the accusative for a goal. */
  either: 'an auf hinter in neben über unter vor zwischen',
  comparative: 'als wie',
};

/** Preposition and article in one word, where the corpus leaves them so. */
// biome-ignore format: a table
export const CONTRACTIONS = {
  am: 'Dat.an', ans: 'Akk.an', aufs: 'Akk.auf', beim: 'Dat.bei', durchs: 'Akk.durch', fürs: 'Akk.für', im: 'Dat.in',
  ins: 'Akk.in', übers: 'Akk.über', überm: 'Dat.über', ums: 'Akk.um', unterm: 'Dat.unter', vom: 'Dat.von',
  vorm: 'Dat.vor', vors: 'Akk.vor', zum: 'Dat.zu', zur: 'Dat.zu',
};

/** What follows *da-*, *wo-* and *hier-*. They show no case, save that *darin* stands against *darein*. */
// biome-ignore format: a table
export const PRONOMINAL_ADVERBS = {
  ran: 'an', rauf: 'auf', raus: 'Dat.aus', für: 'Akk.für', gegen: 'Akk.gegen', rin: 'Dat.in', mit: 'Dat.mit',
  nach: 'Dat.nach', rüber: 'über', runter: 'unter', rum: 'Akk.um', von: 'Dat.von', vor: 'vor', zu: 'Dat.zu',
};

/** Particles that can be nothing else at the end of a main clause. */
export const PARTICLES = `
  ab an auf aus bei dar durch ein empor entgegen fest fort heim inne los mit nach nieder preis statt teil überein um
  vor voran voraus vorbei vorüber wahr weg wider zu zurecht zurück zusammen`;

export const DIRECTIONS = `
  her herab heran herauf heraus herbei herein herüber herum herunter hervor hin hinab hinauf hinaus hindurch hinein
  hinüber hinunter hinweg hinzu umher einher dahin empor fort heim vorbei vorüber weg weiter zurück`;

/** First parts of verbs that are ordinary words too, and so particles only where the parser or an infixed *zu* says so. */
export const LOOSE_PARTICLES = 'aufrecht auseinander bereit fern frei gegenüber hoch klar offen sicher vorher wieder';

/** Verbs that are one word in the dictionary and often two on the page. */
export const WRITTEN_APART = `
  bekannt+geben bekannt+machen kennen+lernen statt+finden teil+nehmen fest+stellen fest+legen bereit+stellen
  verloren+gehen spazieren+gehen stehen+bleiben übrig+bleiben gefangen+nehmen`;

export const MODALS = 'dürfen können mögen müssen sollen wollen';
export const NEGATIONS = 'nicht nie niemals keineswegs';
export const QUESTION_WORDS = `
  was wer wen wem wessen wie wo wann warum weshalb wieso weswegen woher wohin welche welcher welches welchen welchem
  wieviel inwieweit inwiefern woran worauf woraus wodurch wofür wogegen worin womit wonach worüber worum wovon wozu`;
export const RELATIVES = 'der die das dem den denen welcher welche welches welchem welchen';

export const PEOPLE = {
  titles: `
    herr herrn frau fräulein dr. doktor prof. professor graf gräfin baron baronin könig königin kaiser kaiserin prinz
    prinzessin fürst herzog papst bischof pfarrer pastor general oberst major hauptmann leutnant präsident präsidentin
    minister ministerin kanzler kanzlerin bundeskanzler bundeskanzlerin kollege kollegen kollegin onkel tante`,
  personalPronouns: 'ich mich mir du dich dir er ihn ihm sie ihr ihnen wir uns euch man',
};

export const FIXED_ADVERBIALS = `
  allem+vor anderem+unter beispiel+zu beispiel+zum teil+zu teil+zum einmal+auf übrigen+in übrigen+im tat+in that+in
  wesentlichen+in wesentlichen+im grunde+in grunde+im regel+in glück+zu glück+zum besten+an besten+am liebsten+an
  liebsten+am meisten+an meisten+am einen+zu einen+zum anderen+zu anderen+zum andern+zu andern+zum hause+zu
  recht+zu umständen+unter`;

export const ADVERBIAL_ADJECTIVES = {
  /** Adjectives of degree, measure, time and certainty, which go with any verb: *läuft gut*, *kommt zu spät*. */
  always: `
    gut weit spät früh kurz hoch höher niedrig tief nah nahe schnell rasch geschwind langsam genau genauer gewiss
    generell konkret allgemein recht unrecht`,
  /** These tell how a person acts, and what a thing is: *sie sieht klar*, *die Sache wird klar*. */
  ofPeople: 'klar deutlich offen richtig falsch besser schlecht sicher schneller',
};

export const CIRCUMSTANCES = {
  alone: `
    tag tage tagen ende anfang beginn mal uhr weile augenblick moment januar februar märz april mai juni juli august september
    oktober november dezember montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag
    weise art form rahmen fall grund lauf laufe verlauf zuge zusammenhang hinblick gegensatz vergleich sinn sinne mass
    folge ergebnis stelle seite hilfe linie`,
  inCompounds: `
    jahr jahre jahren jahrhundert jahrzehnt monat woche stunde minute sekunde zeit zeitpunkt zeitraum morgen mittag
    abend nacht frühling sommer herbst winter bereich`,
};

/** Nouns that take a clause themselves, alone or at the end of a compound: *die Chance nutzen, etwas zu tun*. */
export const CLAUSE_NOUNS = `
  absicht anlass anspruch anstrengung aufgabe auftrag bedürfnis befehl bemühung beschluss botschaft chance eindruck
  entscheidung entschluss erfahrung erlaubnis erwartung forderung frage gedanke gedanken gefahr gefühl grund hoffnung
  idee kraft lust mühe mut muth pflicht plan recht ruf sinn tatsache verantwortung verpflichtung versuch vorschlag
  vorstellung weg wille willen wunsch zeit ziel zweck überzeugung heit keit tät`;

/** How feminine nouns end, so that *der* before them can be a dative. */
export const FEMININE_ENDINGS = `
  e a ung heit keit schaft ion tät ik ei in ur enz anz nis frau mutter tochter schwester welt stadt zeit arbeit macht
  hand kraft nacht kunst gefahr wehr wahl zahl schrift sicht fahrt zukunft form bank tür luft gewalt jugend`;

/** Subjunctives that mark reported speech or thought. */
export const REPORTING_FORMS =
  'sei seien habe werde könne müsse solle wolle dürfe möge gebe wäre wären hätte hätten würde würden';
