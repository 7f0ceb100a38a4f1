/** Balance's charts, and the small nodes and words that they share. */
@NullMarked
package dev.gemwright.editor.balance.chart;

import org.jspecify.annotations.NullMarked;
