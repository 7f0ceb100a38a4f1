/** What players made of a project's levels, and the model that predicts their win rate from the bots'. Free of JavaFX. */
package dev.gemwright.editor.players;
