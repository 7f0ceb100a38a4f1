/** The checks that need more than the engine has: a level's design, its file, its neighbours or a bot. */
package dev.gemwright.editor.check;
