import { itIsIn, itReads } from './cursor';

describe('LaTeX', () => {
  itIsIn('markup', 'latex', [
    '\\sect▮',
    'Stra\\ss e▮',
    'as in \\cite{smi▮',
    'as in \\citep[see][p. 3]{smi▮}',
    '\\ref{fig:o▮}',
    '\\label{se▮',
    '\\usepackage[ut▮',
    '\\begin{item▮',
    'text % a comm▮',
    '\\href{http▮',
  ]);
  itIsIn('math', 'latex', [
    'Let $a + be▮',
    'Let \\(a + be▮\\)',
    '\\[ a + be▮',
    '$$ a + be▮',
    '\\begin{equation*}⏎\\begin{aligned}a\\end{aligned} + be▮',
  ]);
  itIsIn('code', 'latex', ['\\begin{verbatim}⏎⏎let a▮', '\\begin{lstlisting}[language=C]⏎int a▮', '\\verb|let a▮']);
  itIsIn('front matter', 'latex', ['\\documentclass{article}⏎some setti▮']);
  itIsIn('prose', 'latex', [
    '\\documentclass{article}⏎\\begin{document}⏎The fi▮',
    '\\emph{the fi▮',
    '\\textbf{the fi▮}',
    '\\section{Getting st▮}',
    '\\caption[Short]{The fi▮',
    'text\\footnote{The fi▮',
    '\\item The fi▮',
    'It costs \\$5 or 5\\% and th▮',
    'Let $x$ be th▮',
    '\\cite{a} and th▮',
    'a stray $⏎⏎The fi▮',
  ]);
  itReads('latex', [
    ['one \\emph{of \\textbf{the}} best', 'one of the best'],
    ['\\section{One \\emph{two}}⏎Three', 'one two ¶ three'],
    ['as in~\\cite{a,b}, the\\label{x} end', 'as in <code> , the end'],
    ['as soon % note⏎% more⏎as', 'as soon as'],
    ['one⏎⏎two', 'one ¶ two'],
    ['\\begin{itemize}⏎\\item milk⏎\\item ▮', 'milk ¶'],
    ['see \\href{http://a.b}{the docs}', 'see the docs'],
    ["``it's so''", "“ it's so ”"],
    ['by M\\"uller, M{\\"u}ller and M\\"{u}ller', 'by müller , müller and müller'],
    ['die Stra\\ss e ist gro\\ss{} und wei{\\ss}.', 'die straße ist groß und weiß .'],
    ["l'\\'ecole, gar\\c con, na\\\"\\i ve, \\OE uvre", "l'école , garçon , naïve , œuvre"],
    ['sch"on gro"s "uber "Apfel f"ur', 'schön groß über äpfel für'],
    ['"`Haupt"=Stra"se"\' und Auf"|lage', '“ haupt - straße ” und auflage'],
    ['he said "under a tree" and "all ▮', 'he said “ under a tree ” and “ all'],
    ['Bei\\-spiel und shelf{}ful', 'beispiel und shelfful'],
    ['\\item{Some text.}⏎\\item[a]{More}', 'some text . ¶ more'],
    ['\\noindent{Some text.} \\Large{More}', 'some text . more'],
    ['\\multicolumn{2}{c}{Some text} \\label{no}\\ldots', 'some text <code>'],
    ['a & b \\\\', 'a ¶ b'],
  ]);
});
