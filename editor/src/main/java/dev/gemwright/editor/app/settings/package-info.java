/** What the studio remembers between starts. */
package dev.gemwright.editor.app.settings;
