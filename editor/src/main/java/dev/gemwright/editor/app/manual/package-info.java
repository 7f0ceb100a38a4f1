/** The manual as web pages that need no network. */
package dev.gemwright.editor.app.manual;
