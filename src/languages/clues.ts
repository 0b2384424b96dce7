/** What gives a language away: its commonest words, and spellings that English has little of. */
export interface Clues {
  readonly words: string;
  readonly spelling: RegExp;
}

/**
 * Languages in the Latin script. Those without a model are kept apart, so that stray words of several cannot add up.
 * A word that is also English is listed under both, or, if it is a name or an abbreviation there, under neither.
 */
export const LATIN: Readonly<Record<string, Clues>> = {
  en: {
    words: `a about after again all also always an and another any are as at back be because been before being between
      both but by can come could day dear did do does down each even every few first for from get go good got great had
      has have he hello her here him his how i if in into is it its just know last like little long look made make man
      many may me more most much must my need never new next no not now of off on once one only or other our out over
      own people please said same say see set she should since so some still such take than thank thanks that the their
      them then there these they think this those time to too two under until up us use used using very want was way we
      well were what when where which while who why will with without work would year yes you your`,
    spelling: /^wh|^th|ght|ing$|..ed$|[a-z]ly$|ness$|ship$|ity$|ful$|ous$|[aeo]y$|ow|ew|^sh|ould|'(s|t|d|m|ll|re|ve)$/,
  },
  de: {
    words: `ab aber alle alles als also am an auch auf aus bei beim bin bis bitte da damit danke dann das dass dein dem
      den denn der des dich die dies diese diesem diesen dieser dieses doch dort du durch ein eine einem einen einer
      eines er es etwas frau für ganz geehrte gegen geht gibt gut guten habe haben hallo hat hatte herr heute hier ich
      ihm ihn ihnen ihr ihre im immer in ist ja jahr jetzt kann kein keine können liebe lieber machen man mehr mein
      meine mich mir mit morgen muss nach neue nicht nichts noch nun nur oder ohne schon sehr sein seine seit sich sie
      sind so soll über um und uns unter viel viele vom von vor war waren warum was weil wenn wer werden wie wieder will
      wir wird wo wurde wurden zu zum zur zwei zwischen`,
    spelling:
      /ß|^[^õçğış]*[äöü][^õçğış]*(en|er|e|ch|t|g)$|sch[^eo]|(ung|ungen|[hk]eit|(lich|isch|ig)e[mnrs]?|lich|ier(t|en))$|^(ge|ver|zu|aus|auf|ein).{3,}(en|[^nsc]t)$|[aeiou]h[lmnr]|tz|pf/,
  },
  fi: {
    words: `aina ei eikä eivät eli emme en ennen ensin et että ettei he hei hyvin hyvä hyvää hän hänen ilman itse ja jo
      joita joka jonka jos jossa jotka jotta jälkeen kaikki kanssa kiitos koko koska kuin kuinka kuitenkin kun kyllä me
      meidän miksi mikä minun minä missä miten mitä mukaan mutta myös ne niin nyt ole olen olet oli olisi olla ollut on
      ovat paljon pitää se sekä sen siinä siitä sillä sinun sinä sitten sitä tai tämä tämän tässä vaan vai vaikka vain
      vielä voi voidaan voit vuoden vuonna`,
    // Finnish letters and syllables only, and then a long vowel, a double stop or an ending.
    spelling:
      /^(?!.*(?:[bcfqwxzåõüéš]|[^aeiouyäö]{4}|[^n]g|th|sh|ph))(?=[^aeiouyäö]?[aeiouyäö].*[aeiouyäönst]$)(?:.*(?:[äö]|aa|ii|uu|yy|kk|yk|uo|[aeiou]ks|[aeiou]h[dt]|[aeiou]j[aeou])|.{3,}(?:ssa|sta|ll[ae]|[lt]ta|nen|ise[nt]|[mt]een|vat|mme|kin|nut|ttu|t[au]s|[ltv]an|si|ti|ia|sten))/,
  },
  fr: {
    words: `a à ai alors au aussi aux avait avec avez avons beaucoup bien bonjour ce cela ces cette chez comme comment
      dans de depuis des deux donc dont du elle en entre est et était été être fait faire faut il ils je la le les leur
      lui mais me merci mes moi mon même ne nous on ont ou où par pas peu peut plus pour quand que qui sa sans se ses
      son sont suis sur tous tout très tu un une va vais votre vous y`,
    spelling: /^(qu|[cdjlmns])'..|[èêàùçœîô]|é|(eaux?|eux|aux|ez|aient|ait|eurs?|iques?|oire?)$/,
  },
  es: {
    words: `a ahora al algo aquí así bien buenos como con cuando cómo de del desde donde dos el ella en entre era es esa
      ese eso esta este esto estoy está están fue gracias ha hace hasta hay hola hoy la las le lo los me mi mucho muy
      más no nos para pero por porque puede que quiero qué se ser si sin sobre son su sus también tengo tiene todo todos
      un una y ya yo`,
    spelling: /[ñáíóú]|..(ciones|dad|mente|ad[oa]s?|idos?|[ae]ndo|[aei]mos|iento)$/,
  },
  it: {
    words: `a al alla anche che chi ci ciao come con cosa così da dal dalla degli dei del della delle di dopo e è ed era
      essere fare gli grazie ha hanno ho i il in io la le lo ma mi mia mio molto nel nella non oggi ogni per perché più
      può quando quella quello questa questo se sei sempre si sono stato su sua sul suo ti tra tutti tutto un una uno`,
    spelling:
      /^(l|d|un|[dn]ell|[ds]?all)'..|[àèìòù]$|gli[aeo]|..(zion[ei]|ment[eoi]|at[oi]|[ae]ndo|iamo|ett[oia]|ano)$/,
  },
  pt: {
    words: `a ao aos as até bem com como da das de do dos e é ela ele em entre essa esse esta este estou está eu foi há
      hoje isso já mais mas me meu minha muito na no nos não o obrigado olá os ou para pela pelo pode por quando que se
      sem ser seu sua são também tem tudo um uma você`,
    spelling: /[ãõçêáíóú]|[nl]h[ao]s?$|..(dade|mente|ad[oa]s?|idos?|[ae]ndo|[aei]mos)$/,
  },
  nl: {
    words: `aan al als ben bij dan dat de deze die dit door een en er gaan geen goed haar had heb hebben heeft het hier
      hij hoe ik in is je kan kunnen maar meer met mijn moet naar niet nog nu of om ook op over te tot u uit uw van veel
      voor waar was wat we wel werd wij worden wordt zal ze zich zij zijn zo zou`,
    spelling: /ij[^aiou]|ij$|aa[^n].*[^aiä]$|aa[dgklmr]$|oe[dkgp]|uw|(heid|ingen|tie|tje)$|^ge.{3,}d$/,
  },
  // With Danish and Norwegian.
  sv: {
    words: `af alla att av bara blev de dem den denna deres det detta dig din du där efter eller en er ett finns for fra
      från för han har hej hon hun hur hvad hvis här i idag ikke ingen inte jag jeg kan kommer man med men mig min mycket
      måste nu när och också og om på sig ska skal skulle som så tack til till under upp ut vad var vara vi vid vill än
      är över`,
    spelling: /[åøæ]|^för|^hv|..(arna|erna|orna|ningen|ningar|ande|igt|iga|het|ade)$/,
  },
  pl: {
    words: `a ale bardzo być był była było co czy dla do dobry dzień gdy i ich jak jako jego jej jest jestem już która
      które który lub ma mam mnie może na nie o od oraz po przez przy się są tak tego ten to tylko tym w we z za że`,
    spelling: /[ąćęłńśźż]|cz|sz|rz|dz|..(ych|ego|owa|owy|owe|[ae]nie|ania|cj[aie])$/,
  },
  // With Slovak, Slovene and Croatian.
  cs: {
    words:
      'a ale ali bi by byl co da do i jak jako je jsem jsou kao koji na ne nebo není od po pro s sa se su to u v z za že',
    spelling: /[čďěňřšťůžýľ]|í$/,
  },
  et: {
    words: `aga ei ega et ja ka kas kes kui kuid kõik ma me meie mida mina minu mis mitte nad nagu nii ning nüüd ole olen
      oli oma on pole saab seda see selle siis ta tema tere täna veel väga või ära üks`,
    spelling:
      /õ|üü|^ü[hkl]|^[^y]*(aa|ii|uu|ää|öö)[^y]*[^aänyö]$|..([^aeo][au]d|tav|[aeiu]b|[aeiu]ks|[aeiu]ga|[ntd]ud|[ai]vad|[aeiu]d[ae]|mine|mise|takse|[aeu]lt|sid)$/,
  },
  tr: {
    words: `ama bana ben benim bir biz bu bugün da daha de değil diye en gibi her için ile kadar ki merhaba nasıl ne o
      olan olarak sen sonra var ve veya yok çok şey`,
    spelling: /[ığş]|ç.*[öü]|[öü].*[çüz]|..(l[ae]r|l[ae]ri|l[ae]rd[ae]|[iu]yor|yorum|m[ae]k|dir|[iu]nd[ae]n?)$/,
  },
  hu: {
    words: 'a az azt csak de egy el ez fel ha hogy is kell meg mert mint már még nagyon nem vagy van volt és',
    spelling: /[őűáíóúé]|sz|zs|gy[^n]/,
  },
  ro: {
    words:
      'a această acest al am ca care ce cu că dar de din este fost la mai nu o pe pentru sau se sunt să un în și şi',
    spelling: /[ășțşţîâ]|..(ului|[ie]lor)$/,
  },
  id: {
    words:
      'ada adalah akan anda atau bisa dalam dan dari dengan di ini itu juga kami ke kita pada saya sudah tidak untuk yang',
    spelling: /^(meng|meny|peng)|..(kan|nya)$/,
  },
  // With Latvian.
  lt: {
    words: 'ar buvo ir iš jei jo ka kad kaip kas lai ne nuo par su tai un uz yra',
    spelling: /[āčėēįīļņšūųž]/,
  },
  vi: {
    words: 'anh cho có của các em khi không là một này tôi trong và với',
    spelling: /[ăđơưĩũ\u1ea0-\u1ef9]|^[a-z]{0,4}[àáâãèéêìíòóôõùúý][a-z]{0,3}$/,
  },
};

/** Russian, against Ukrainian, Belarusian, Bulgarian, Serbian, Macedonian and the languages of Central Asia. */
export const CYRILLIC: Readonly<Record<'ru' | 'other', Clues>> = {
  ru: {
    words:
      'будет где его ее если есть еще из их к когда меня мне можно нет он она они очень сегодня также только уже что',
    spelling: /[ыэё]|(тся|ое|ая|ую|ией)$/,
  },
  other: {
    words: `або але ако ги дали беше буде був була було бути бях вече вже вона вони дуже дякую е един една з защото има какво като
      коли када което който която мене може са се си сме става също тази також това този трябва це цього че чи ще що щоб як яка`,
    spelling:
      /[^а-яё\P{Script=Cyrillic}]|ъ(?![еёюя])|ьк[аи]й|цьк|(ння|ського|увати|ането|ието|..[нк]ата|...ият|ване)$/u,
  },
};
