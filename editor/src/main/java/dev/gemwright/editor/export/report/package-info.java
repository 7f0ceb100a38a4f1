/** What bots made of some levels, as a table, JSON, CSV or a web page. */
package dev.gemwright.editor.export.report;
