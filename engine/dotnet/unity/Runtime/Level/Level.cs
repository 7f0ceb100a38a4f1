using System;
using System.Linq;

namespace Gemwright
{
    /// <summary>A level, as <see cref="LevelFormat"/> reads it. It never changes, and makes any number of boards.</summary>
    public sealed class Level
    {
        internal Level(BoardConfig config) => Config = config;

        public string Name { get; internal init; } = "";

        public BoardConfig Config { get; }

        /// <summary>The player's starting tools.</summary>
        public ValueList<Booster> Boosters { get; internal init; } = ValueList<Booster>.Empty;

        /// <summary>The score that each star asks for.</summary>
        public ValueList<long> Stars { get; internal init; } = ValueList<long>.Empty;

        /// <summary>Your game's own data, as JSON text; or null.</summary>
        public string? Properties { get; internal init; }

        internal int Version { get; init; }

        /// <summary>One for each place, row by row.</summary>
        internal ValueList<PlacedCell> Cells { get; init; } = ValueList<PlacedCell>.Empty;

        /// <summary>Deals a board from the level's own seed.</summary>
        /// <exception cref="BoardException">No start can be dealt.</exception>
        public Board CreateBoard() => new(this, Config.Seed);

        /// <summary>Deals a board from another seed, which is taken modulo 2^32.</summary>
        public Board CreateBoard(long seed) => new(this, seed);

        /// <summary>One for each of <see cref="Stars"/> that the score reaches. A win always earns one.</summary>
        public int StarsEarned(long score, Outcome outcome) =>
            Math.Max(outcome == Outcome.Won ? 1 : 0, Stars.Count(needed => score >= needed));
    }
}
