using System;

namespace Gemwright.Rules
{
    /// <summary>Resolves a move in rounds: matches, firing, new blocks, settling.</summary>
    internal sealed class Rounds : BoardOperations.IResolver
    {
        private const int MaxRounds = 200;

        /// <summary>The groups of the next round.</summary>
        public Groups Groups { get; }

        public Firing Firing { get; }

        private readonly State _state;
        private readonly Grid _grid;
        private readonly MatchFinder _finder;
        private readonly Scorekeeper _scorekeeper;
        private readonly Hits _hits;
        private readonly SpecialSpawns _specialSpawns;
        private readonly Merger? _merger;
        private readonly Settler _settler;
        private readonly RulesListener _listener;
        private readonly bool _matchesLines;
        private readonly bool _levelsAll;
        private readonly bool _colorless;

        /// <summary>One block of each group, from before the hits.</summary>
        private readonly long[] _members;

        private int _played;
        private Action _beforeRound = () => { };

        public Rounds(State state, MatchFinder finder, Settler settler, Rearranger rearranger, RulesListener listener)
        {
            _state = state;
            _finder = finder;
            _settler = settler;
            _listener = listener;
            _grid = state.Grid;
            Groups = new Groups(_grid.Geometry, _grid.Keys);
            _scorekeeper = new Scorekeeper(state, listener);
            settler.AfterExit = _scorekeeper.IngredientLeft;
            _hits = new Hits(state, _scorekeeper, listener);
            Firing = new Firing(state, _hits, rearranger, listener);
            _specialSpawns = new SpecialSpawns(state);
            var merge = state.Config.Merge;
            _merger = merge == null ? null : new Merger(state, merge, _hits, listener);
            _matchesLines = state.Config.Preset == Preset.Match3;
            _levelsAll = merge != null && merge.Style == MergeStyle.LevelAll;
            _colorless = state.Config.ColorlessSpecials;
            _members = new long[_grid.Geometry.Size];
        }

        /// <summary>Runs this before anything can happen to a piece.</summary>
        public void BeforeEachRound(Action wiring)
        {
            _beforeRound = wiring;
        }



        public void Watch(IPieceWatcher watcher)
        {
            _hits.Intricate.Watcher = watcher;
            _settler.OnExit = cell => watcher.Removing(cell, Grid.Block, null, 0);
        }

        public void Swapped(int cell)
        {
            _beforeRound();
            _hits.Intricate.Watcher!.Swapped(cell);
        }

        public void FireWaiting()
        {
            _hits.BeginRound();
            Firing.FireAll();
        }

        /// <summary>Starts a move. </summary>
        public void Begin()
        {
            _played = 0;
            _scorekeeper.Depth = 0;
            Groups.Clear();
            Firing.Reset();
            if (_merger != null)
            {
                _merger.Reset();
            }
        }

        /// <summary>Takes the matches on the board, if its preset has any, as the groups of the first round.</summary>
        public void TakeMatches(CellSet moved)
        {
            if (_matchesLines && _finder.FindAll(Groups) && _levelsAll)
            {
                Groups.RetainTouching(moved);
            }
        }

        /// <summary>Plays the first round with the groups as they are, and then any cascade.</summary>
        public void Resolve(MatchCause cause)
        {
            MatchCause next = cause;

            do
            {
                Play(next);
                next = MatchCause.Cascade;
            } while (HasNextRound());
        }

        /// <summary>Plays rounds while the board has a match, or something waits to fire.</summary>
        public void Cascade()
        {
            if (HasNextRound())
            {
                Resolve(MatchCause.Cascade);
            }
        }

        private bool HasNextRound() => _played < MaxRounds && (TakeCascade() || Firing.IsWaiting());

        private bool TakeCascade()
        {
            Groups.Clear();
            return _matchesLines && !_levelsAll && _finder.FindAll(Groups);
        }

        public void SettleAndCascade()
        {
            _settler.Settle();
            Cascade();
        }

        public void FireEverySpecial()
        {
            _played = 0;
            Firing.ArmEverySpecial();
            Cascade();
        }

        private void Play(MatchCause cause)
        {
            _beforeRound();
            _hits.BeginRound();
            int depth = _played++;
            _scorekeeper.Depth = depth;
            _listener.RoundOpened(depth);
            if (Groups.Count() > 0)
            {
                _listener.Matching(Groups, depth, cause);
                StrikeGroups();
            }
            Firing.FireAll();
            if (!_levelsAll)
            {
                MakeNewBlocks();
            }
            _settler.Settle();
        }

        private void StrikeGroups()
        {
            for (int group = 0; group < Groups.Count(); group++)
            {
                _members[group] = _grid.BlockAt[Groups.Pivot(group)];
                _scorekeeper.Matched(Groups.Pivot(group), Groups.Shape(group), Groups.Size(group));
            }
            _hits.Strike(Groups, !_levelsAll);
            if (_levelsAll && _merger != null)
            {
                _merger.Raise(Groups);
                _merger.ExplodeAll();
            }
        }

        private void MakeNewBlocks()
        {
            for (int group = 0; group < Groups.Count(); group++)
            {
                long special = _merger == null ? _specialSpawns.Of(Groups, group) : 0;
                int cell = _merger != null || special != 0 ? CellForNewBlock(group) : Geometry.Nowhere;
                if (cell != Geometry.Nowhere && _merger != null)
                {
                    _merger.MergeInto(cell, group, _members[group]);
                }
                else if (cell != Geometry.Nowhere)
                {
                    _state.Create(cell, _colorless ? special : Blocks.WithColor(special, Blocks.Color(_members[group])));
                    _listener.SpecialMade(cell, Groups.Shape(group));
                }
            }
            if (_merger != null)
            {
                _merger.ExplodeAll();
            }
        }

        /// <summary>The group's pivot if it was emptied, else its first emptied cell, else <c>Geometry.Nowhere</c>.</summary>
        private int CellForNewBlock(int group)
        {
            if (_grid.IsEmpty(Groups.Pivot(group)))
            {
                return Groups.Pivot(group);
            }
            int first = Geometry.Nowhere;
            for (int i = 0; i < Groups.Size(group); i++)
            {
                int cell = Groups.Cell(group, i);
                if (_grid.IsEmpty(cell) && (first == Geometry.Nowhere || cell < first))
                {
                    first = cell;
                }
            }
            return first;
        }
    }
}
