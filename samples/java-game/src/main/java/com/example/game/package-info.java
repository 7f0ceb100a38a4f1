/** Loads a level, shows it as text and plays what is typed. Every rule is the engine's. */
@NullMarked
package com.example.game;

import org.jspecify.annotations.NullMarked;
