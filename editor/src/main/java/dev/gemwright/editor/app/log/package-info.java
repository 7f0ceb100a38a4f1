/** The log, and what becomes of an unexpected error. */
package dev.gemwright.editor.app.log;
