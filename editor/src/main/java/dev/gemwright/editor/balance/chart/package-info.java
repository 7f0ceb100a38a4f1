/** Balance's charts, and the small nodes and words that they share. */
package dev.gemwright.editor.balance.chart;
