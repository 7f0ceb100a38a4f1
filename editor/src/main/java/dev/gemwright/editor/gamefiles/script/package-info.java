/** Runs an adapter's JavaScript, with no access to anything but the values that it is given. */
package dev.gemwright.editor.gamefiles.script;
