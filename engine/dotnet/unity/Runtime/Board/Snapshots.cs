using System;
using System.Collections.Generic;
using System.Linq;
using Gemwright.Rules;

namespace Gemwright
{
    /// <summary>Takes snapshots of a state, and checks and restores them.</summary>
    internal sealed class Snapshots
    {
        private readonly State _state;
        private readonly int _version;
        private readonly ValueList<string> _goalIds;
        private readonly string _configHash;

        public Snapshots(State state, int version)
        {
            _state = state;
            _version = version;
            _goalIds = GoalDef.IdsOf(state.Config.Goals);
            _configHash = ConfigHash.Of(state.Config);
        }

        public static int? Limited(int left) => left == Progress.Unlimited ? null : left;

        public ValueList<GoalState> Goals() =>
            _state.Config.Goals.Select((goal, i) => new GoalState(_goalIds[i], goal, _state.Progress.Remaining(i))).ToValueList();

        public BoardSnapshot Take(OutcomeRules outcomes)
        {
            var cells = Enumerable.Range(0, _state.Geometry.Size).ToArray();
            var progress = _state.Progress;
            return new BoardSnapshot
            {
                Version = _version,
                ConfigHash = _configHash,
                Cols = _state.Config.Cols,
                Rows = _state.Config.Rows,
                Cells = cells.Select(_state.Cell).ToValueList(),
                Grid = cells.Select(_state.Block).ToValueList(),
                Overlays = cells.Select(_state.Overlay).ToValueList(),
                Goals = Goals(),
                Score = progress.Score,
                MoveCount = progress.MoveCount,
                MovesLeft = Limited(progress.MovesLeft),
                MillisLeft = Limited(progress.MillisLeft),
                Counters = _state.Counters(),
                NextId = progress.NextId,
                Rng = progress.Rng.State(),
                DamagedOverlays = _state.DamagedOverlays(),
                Boosters = progress.Boosters.ToValueList(),
                Outcome = outcomes.CurrentOutcome(),
                LossReason = outcomes.CurrentLoss(),
                Provisional = progress.Outcome != outcomes.CurrentOutcome(),
            };
        }

        /// <summary>A refused snapshot may leave the target half written.</summary>
        public void RestoreInto(State target, BoardSnapshot snapshot)
        {
            if (snapshot.ConfigHash != _configHash
                || (snapshot.Cols, snapshot.Rows, snapshot.Goals.Count) != (_state.Config.Cols, _state.Config.Rows, _goalIds.Count))
            {
                throw new BoardException("snapshot.configHash", "the snapshot is of a board with another config");
            }
            RestorePieces(target, snapshot);
            var progress = target.Progress;
            for (int goal = 0; goal < _goalIds.Count; goal++)
            {
                progress.SetRemaining(goal, snapshot.Goals[goal].Remaining);
            }
            progress.Score = snapshot.Score;
            progress.MoveCount = snapshot.MoveCount;
            progress.MovesLeft = snapshot.MovesLeft ?? Progress.Unlimited;
            progress.MillisLeft = snapshot.MillisLeft ?? Progress.Unlimited;
            progress.NextId = snapshot.NextId;
            progress.Rng.Seed(snapshot.Rng);
            progress.Boosters = snapshot.Boosters;
            progress.Outcome = snapshot.Provisional ? Outcome.Playing : snapshot.Outcome;
            progress.LossReason = snapshot.Provisional ? null : snapshot.LossReason;
            target.SetDamagedOverlays(snapshot.DamagedOverlays);
            target.SetCounters(snapshot.Counters);
        }

        private static void RestorePieces(State target, BoardSnapshot snapshot)
        {
            target.SetCells(snapshot.Cells);
            for (int cell = 0; cell < snapshot.Cells.Count; cell++)
            {
                target.SetBlock(cell, null);
            }
            var ids = new HashSet<int>();
            for (int cell = 0; cell < snapshot.Cells.Count; cell++)
            {
                if (snapshot.Grid[cell] is { } block)
                {
                    string field = "snapshot.grid[" + cell + "]";
                    target.RequireRoom(field, cell, block.Init);
                    if (block.Id >= snapshot.NextId || !ids.Add(block.Id))
                    {
                        throw new BoardException(field + ".id", "expected an id below nextId that no other block has");
                    }
                    target.SetBlock(cell, block);
                }
                target.SetOverlay(cell, target.HoldsBlocks(cell) ? snapshot.Overlays[cell] : null);
            }
        }
    }
}
