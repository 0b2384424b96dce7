import { itIsIn, itReads } from './cursor';

describe('reStructuredText', () => {
  itIsIn('code', 'rst', [
    'Run this::⏎⏎    npm in▮',
    '- Run::⏎⏎    one⏎⏎    tw▮',
    '.. code-block:: sh⏎⏎   npm in▮',
    '.. note::⏎⏎   .. math::⏎⏎      x = al▮',
    '.. a comment⏎   goes o▮',
    'Use ``npm in▮',
    'Use ``npm ▮install``',
    '>>> print(1)⏎outp▮',
  ]);
  itIsIn('markup', 'rst', ['.. ima▮', '.. figure:: a.png⏎   :alt: The fi▮', 'See :func:`pri▮', '.. _target: htt▮']);
  itIsIn('prose', 'rst', [
    'Run::⏎⏎    code⏎⏎Then th▮',
    '- Run::⏎⏎    code⏎⏎  Then th▮',
    '.. note:: Mind th▮',
    '.. warning::⏎⏎   Mind th▮',
    '.. figure:: a.png⏎   :width: 5⏎⏎   The capti▮',
    'Said:⏎⏎    A quotati▮',
  ]);
  itReads('rst', [
    ['=====⏎Title⏎=====⏎⏎as soon⏎as', 'title ¶ as soon as'],
    ['*one* **of** ``a b`` or :ref:`c d <e>`', 'one of <code> or <code>'],
    ['see `the docs <https://a.org>`_, `this page`_ and Python_ [1]_.', 'see the docs , this page and python .'],
    ['#. as soon⏎   as⏎#. next', 'as soon as ¶ next'],
    ['term⏎   its meaning', 'term ¶ its meaning'],
    [':Author: Ann at 10:30', 'author : ann at <num> : <num>'],
    ['+---+---+⏎| a | b |⏎+===+===+⏎', 'a ¶ b ¶'],
    ['.. [1] A |name| note', 'a <code> note'],
    ['see https://a.org/b and src/a_b', 'see <code> and <code>'],
  ]);
});
