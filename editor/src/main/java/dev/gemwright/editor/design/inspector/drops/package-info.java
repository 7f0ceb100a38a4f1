/** The inspector's controls for drop rules and cannons. */
package dev.gemwright.editor.design.inspector.drops;
