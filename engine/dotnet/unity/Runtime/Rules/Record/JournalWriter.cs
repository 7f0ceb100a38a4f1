using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>The listener that turns a move into its <c>MoveResult</c>.</summary>
    internal sealed class JournalWriter : RulesListener
    {
        private readonly State _state;
        private readonly Grid _grid;
        private readonly IReadOnlyList<string> _goalIds;
        private readonly StepBuffer _buffer;
        private readonly FallPathRecorder _fallPaths;
        private readonly int[] _cells;
        private readonly List<MatchEvent> _matches = new();
        private readonly StepBuffer.Beat<Step.CoverHit> _overlayHits;
        private readonly StepBuffer.Beat<Step.CoverHit> _layerHits;
        private readonly StepBuffer.Beat<Step.BlockHit> _blockHits;
        private readonly StepBuffer.Beat<Step.Cleared> _clears;
        private readonly StepBuffer.Beat<Step.WallHit> _wallHits;
        private readonly StepBuffer.Beat<XY> _timers;
        private readonly StepBuffer.Beat<Step.TierHit> _raises;
        private readonly StepBuffer.Beat<FallMove> _conveyed;
        private readonly StepBuffer.Beat<Step.Growth> _growth;
        private readonly StepBuffer.Beat<Step.FuseTick> _ticks;
        private readonly StepBuffer.Beat<Step.Relocation> _relocations;
        private TotalsCounter _totals;
        private bool _inFinale;

        /// <summary>A writer for the game on this state.</summary>
        public JournalWriter(State state)
        {
            _state = state;
            _grid = state.Grid;
            _goalIds = GoalDef.IdsOf(state.Config.Goals);
            _buffer = new StepBuffer(state.Geometry);
            _fallPaths = new FallPathRecorder(state, _buffer);
            _cells = new int[state.Geometry.Size];
            _overlayHits = _buffer.NewBeat<Step.CoverHit>(items => new Step.OverlayDamage(items));
            _layerHits = _buffer.NewBeat<Step.CoverHit>(items => new Step.CellLayerDamage(items));
            _blockHits = _buffer.NewBeat<Step.BlockHit>(items => new Step.BlockDamage(items));
            _clears = _buffer.NewBeat<Step.Cleared>(items => new Step.Clear(items));
            _wallHits = _buffer.NewBeat<Step.WallHit>(items => new Step.WallDamage(items));
            _timers = _buffer.NewBeat<XY>(items => new Step.TimerTick(items));
            _raises = _buffer.NewBeat<Step.TierHit>(items => new Step.TierUp(items));
            _conveyed = _buffer.NewBeat<FallMove>(items => new Step.Conveyor(items));
            _growth = _buffer.NewBeat<Step.Growth>(items => new Step.Spread(items));
            _ticks = _buffer.NewBeat<Step.FuseTick>(items => new Step.BombTick(items));
            _relocations = _buffer.NewBeat<Step.Relocation>(items => new Step.Shuffle(items));
            _totals = new TotalsCounter(state.Progress, _goalIds);
        }

        /// <summary>Starts a move's journal.</summary>
        public void Begin()
        {
            _buffer.Clear();
            _inFinale = false;

            _fallPaths.Clear();
            _totals = new TotalsCounter(_state.Progress, _goalIds);
        }

        /// <summary>What happened since <c>Begin</c>.</summary>
        public MoveResult Result(bool valid) =>
            new MoveResult(
                    valid, _buffer.Steps(), _buffer.Changes(), _buffer.Region(), _totals.Totals(), _totals.GoalsDelta());

        public override void Swapping(int a, int b)
        {
            _buffer.Add(new Step.Swap(_buffer.At(a), _buffer.At(b), Id(a), Id(b)));
        }

        public override void SwapRefused(int a, int b)
        {
            _buffer.Add(new Step.SwapBack(_buffer.At(a), _buffer.At(b), Id(a), Id(b)));
        }

        public override void Rotating(Ring ring, Rotation dir, bool kept)
        {
            var at = _buffer.At(ring.Cells, ring.Size)[0];
            List<int> ids = new();
            for (int i = 0; i < ring.Size; i++)
            {
                ids.Add(Id(ring.Cells[i]));
            }
            _buffer.Add(new Step.Rotate(at, dir, ids.ToValueList()));
            if (!kept)
            {
                ids = ids.Select((_, i) => ids[Bits.FloorMod(i - ring.By, ids.Count)]).ToList();
                _buffer.Add(new Step.Rotate(at, dir == Rotation.Cw ? Rotation.Ccw : Rotation.Cw, ids.ToValueList()));
            }
        }

        public override void Shifting(Ring ring, Axis axis, int index, int by, bool kept)
        {
            var moves = _fallPaths.Round(ring, by % ring.Size);
            _buffer.Add(new Step.Shift(axis, index, by, moves));
            if (!kept)
            {
                _buffer.Add(new Step.Shift(axis, index, -by, FallPathRecorder.Reversed(moves)));
            }
        }

        public override void Tapping(int cell, int[] group, int size)
        {
            int[] sorted = Arrays.CopyOf(group, size);
            Array.Sort(sorted);
            _buffer.Add(new Step.Tap(_buffer.At(cell), _buffer.At(sorted, size)));
        }

        public override void Drawing(int[] path, int length, bool loop)
        {
            _buffer.Add(new Step.Path(_buffer.At(path, length), loop));
        }

        public override void RoundOpened(int depth)
        {
            _totals.ChainDepth = _inFinale ? _totals.ChainDepth : depth;
            _buffer.Add(new Step.CascadeStart(depth));
        }

        public override void Matching(Groups groups, int depth, MatchCause cause)
        {
            _matches.Clear();
            for (int group = 0; group < groups.Count(); group++)
            {
                _matches.Add(MatchEvents.Of(_state, groups, group, depth, cause));
            }
            _buffer.At(groups.Cells, groups.CellCount());
            _totals.Matches += groups.Count();
            _buffer.Add(new Step.Match(_matches.ToValueList()));
        }

        public override void SpecialFired()
        {
            _totals.SpecialsFired++;
        }

        public override void Detonating(int sourceId, int cell, DetonationKind kind, CellSet area)
        {
            _buffer.Add(new Step.Detonate(
                    sourceId == 0 ? null : sourceId, _state.Geometry.Place(cell), kind, _buffer.At(_cells, area.List(_cells))));
        }

        public override void OverlayDamaged(int cell, long overlay)
        {
            _overlayHits.Add(HitOn(cell, overlay));
            PieceSet(cell, Grid.Overlay);
        }

        public override void LayerDamaged(int cell, long layer)
        {
            _layerHits.Add(HitOn(cell, layer));
            PieceSet(cell, Grid.TopLayer);
        }

        public override void BlockCracked(int cell)
        {
            _blockHits.Add(new Step.BlockHit(Id(cell), _buffer.At(cell), Blocks.Hp(_grid.BlockAt[cell])));
            NoteBlock(cell);
        }

        public override void Clearing(int cell, HitType cause)
        {
            var block = _state.BlockIn(cell);
            _totals.Cleared(block);
            _clears.Add(new Step.Cleared(block.Id, _buffer.At(cell), block, cause));
        }

        public override void BeatEnded()
        {
            _buffer.EndBeats();
        }

        public override void SpecialMade(int cell, MatchShape shape)
        {
            _totals.SpecialsMade++;
            _buffer.Add(new Step.SpecialSpawn(_state.BlockIn(cell), _buffer.At(cell), shape));
            NoteBlock(cell);
        }

        public override void Converted(int cell)
        {
            _buffer.Add(new Step.SpecialSpawn(_state.BlockIn(cell), _buffer.At(cell), null));
            NoteBlock(cell);
        }

        public override void SecondBlastLeft(int cell)
        {
            _buffer.Add(new Step.SecondBlast(_buffer.At(cell), _state.BlockIn(cell)));
            NoteBlock(cell);
        }

        public override void Refitted(int cell)
        {
            _buffer.Note(new Change.Fittings(_buffer.At(cell), _grid.Cells[cell]));
        }

        public override void Reacting(int cell, long piece, Reaction reaction, int[] cells, int count)
        {
            _buffer.Add(new Step.React(_buffer.At(cell), _state.Types.UnpackAny(piece), reaction, _buffer.At(cells, count)));
        }

        public override void PieceSet(int cell, int plane)
        {
            switch (plane)
            {
                case Grid.Block:
                    NoteBlock(cell);
                    break;
                case Grid.Overlay:
                    _buffer.Note(new Change.OverlaySet(_buffer.At(cell), _state.Overlay(cell)));
                    break;
                default:
                    _buffer.Note(new Change.LayersSet(_buffer.At(cell), _state.Layers(cell).ToValueList()));
                    break;
            }
        }

        public override void TimerTicked(int cell)
        {
            _timers.Add(_buffer.At(cell));
            NoteBlock(cell);
        }

        public override void WallDamaged(int cell, Dir side)
        {
            var wall = side == Dir.Right
                    ? _grid.Cells[cell].WallRight
                    : _grid.Cells[cell].WallBelow;
            _wallHits.Add(new Step.WallHit(_buffer.At(cell), side, wall == null ? 0 : wall.Hp!.Value));
            Refitted(cell);
        }

        public override void Uncovered(int cell, HiddenItem item)
        {
            _buffer.Add(new Step.Uncover(_buffer.At(cell), item));
            Refitted(cell);
        }

        public override void Painted(int cell)
        {
            _buffer.Add(new Step.Paint(Id(cell), _buffer.At(cell), Blocks.Color(_grid.BlockAt[cell])));
            NoteBlock(cell);
        }

        public override void Fused(int cell, int group)
        {
            var block = _state.BlockIn(cell);
            var from = MatchEvents.Consumed(_state, _matches[group]);
            _buffer.Add(new Step.Merge(_buffer.At(cell), block.Id, block, block.Tier, block.Color, from));
            NoteBlock(cell);
        }

        public override void Raised(int cell)
        {
            _raises.Add(new Step.TierHit(Id(cell), _buffer.At(cell), Blocks.Tier(_grid.BlockAt[cell])));
            NoteBlock(cell);
        }

        public override void Exploding(int cell)
        {
            _buffer.Add(new Step.Explode(_buffer.At(cell), Id(cell)));
        }

        public override void Falling(int from, int entry, int to)
        {
            _fallPaths.Fall(from, entry, to);
        }

        public override void Spawned(int spawner, int cell)
        {
            _fallPaths.Spawn(spawner, cell);
        }

        public override void FallEnded()
        {
            _fallPaths.EndFall();
        }

        public override void Exiting(int cell)
        {
            _buffer.Add(new Step.IngredientExit(Id(cell), _buffer.At(cell), _state.BlockIn(cell)));
        }

        public override void Conveying(Ring belt)
        {
            foreach (var item in _fallPaths.Round(belt, 1))
            {
                _conveyed.Add(item);
            }
        }

        public override void OverlayGrew(int cell)
        {
            long overlay = _grid.Overlays[cell];
            _growth.Add(new Step.Growth(KindOf(overlay), _buffer.At(cell), Covers.Hp(overlay)));
            PieceSet(cell, Grid.Overlay);
        }

        public override void CountedDown(int cell)
        {
            _ticks.Add(new Step.FuseTick(Id(cell), _buffer.At(cell), Pieces.Counter(_grid.BlockAt[cell])));
            NoteBlock(cell);
        }

        public override void Relocated(int from, int to)
        {
            _relocations.Add(new Step.Relocation(Id(to), _buffer.At(from), _buffer.At(to)));
        }

        public override void WinBonus(int movesLeft, long points)
        {
            _inFinale = true;
            _buffer.Add(new Step.WinBonus(movesLeft, points));
        }

        public override void GameOver(LossReason reason)
        {
            _buffer.Add(new Step.GameOver(reason));
        }

        public override void Progressed(int cell)
        {
            _totals.ReportProgress(cell == Geometry.Nowhere ? null : _state.Geometry.Place(cell), _buffer.Note);
        }

        private void NoteBlock(int cell)
        {
            _buffer.Note(new Change.BlockSet(_buffer.At(cell), _state.BlockIn(cell)));
        }

        private int Id(int cell) => _grid.Ids[cell];

        private string KindOf(long cover) => _state.Types.Kind(_state.Types.Of(cover).Kind);

        private Step.CoverHit HitOn(int cell, long cover) =>
            new Step.CoverHit(_buffer.At(cell), KindOf(cover), Covers.Hp(cover) - 1);
    }
}
