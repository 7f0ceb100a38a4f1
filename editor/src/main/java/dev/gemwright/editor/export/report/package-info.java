/** What bots made of some levels, as a table, JSON, CSV or a web page. */
@NullMarked
package dev.gemwright.editor.export.report;

import org.jspecify.annotations.NullMarked;
