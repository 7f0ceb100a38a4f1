/** The dialogs that draft levels, and those that make a level easier or harder. */
package dev.gemwright.editor.app.drafts;
