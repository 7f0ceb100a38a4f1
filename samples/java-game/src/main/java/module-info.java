/** A terminal game over the Gemwright engine. */
module com.example.game {
    requires dev.gemwright.engine;
}
