namespace Gemwright
{
    /// <summary>What a cell is: <c>Blocked</c> is a hole, and <c>Conveyor</c> a belt.</summary>
    public enum CellKind { Normal, Blocked, Conduit, Conveyor }

    /// <summary>A direction on the board. Belts use the first four; flow may use all.</summary>
    public enum Dir { Up, Down, Left, Right, DownLeft, DownRight }

    /// <summary>A wall between two cells. Without hp, nothing breaks it.</summary>
    public sealed record Wall(int? Hp);

    /// <summary>Something that lies under the layers of a rectangle of cells.</summary>
    public sealed record HiddenItem(string Kind, int Width, int Height);

    /// <summary>A spawner that gives its queue, and then the pieces of the drop rules that it names.</summary>
    public sealed record Cannon(ValueList<string> Drops, bool Only, ValueList<BlockInit> Queue);

    /// <summary>A cell as it was at one moment, without its block and overlay.</summary>
    public sealed record CellState
    {
        internal static readonly ValueList<Dir> DefaultFlow = ValueList.Of(Dir.Down);

        public CellKind Kind { get; init; }

        /// <summary>The way its belt runs, or null if it is no belt.</summary>
        public Dir? Conveyor { get; init; }

        public ValueList<Dir> Flow { get; init; } = DefaultFlow;
        public XY? Portal { get; init; }
        public bool Spawner { get; init; }
        public bool Exit { get; init; }

        /// <summary>The top one last.</summary>
        public ValueList<CellLayer> Layers { get; init; } = ValueList<CellLayer>.Empty;

        public Cannon? Cannon { get; init; }
        public Wall? WallRight { get; init; }
        public Wall? WallBelow { get; init; }
        public HiddenItem? Item { get; init; }
        public XY? BeltTo { get; init; }
    }

    /// <summary>A cell of a level before the deal. With no block, it is dealt one unless it is to start empty.</summary>
    internal sealed record PlacedCell(CellState Cell, BlockInit? Block = null, bool Empty = false, OverlayEntry? Overlay = null);

    internal static class CellParts
    {
        public static bool HoldsBlock(this CellKind kind) => kind is CellKind.Normal or CellKind.Conveyor;

        public static int Dx(this Dir dir) => dir is Dir.Left or Dir.DownLeft ? -1 : dir is Dir.Right or Dir.DownRight ? 1 : 0;

        public static int Dy(this Dir dir) => dir == Dir.Up ? -1 : dir is Dir.Left or Dir.Right ? 0 : 1;
    }
}
