using System;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>Does what the reaction that was last taken from the queue says.</summary>
    internal sealed class ReactionEffects
    {
        private readonly BoardOperations _board;
        private readonly State _state;
        private readonly Grid _grid;
        private readonly Progress _progress;
        private readonly RulesListener _listener;
        private readonly Firing _firing;
        private readonly IntricateHits _hits;
        private readonly ReactionQueue _source;
        private readonly ReactionAreas _areas;
        private readonly Placing _placing;
        private readonly int[] _nextColors = new int[Limits.MaxColors];
        private readonly int[] _candidates;
        private readonly int[] _targets;

        /// <summary>For each of the targets, the piece that goes there.</summary>
        private readonly long[] _pieces;

        public ReactionEffects(BoardOperations board, ReactionQueue source)
        {
            _board = board;
            _source = source;
            _state = board.State;
            _grid = _state.Grid;
            _progress = _state.Progress;
            _listener = board.Listener;
            _firing = board.Resolver.Firing;
            _hits = _firing.Hits.Intricate;
            _areas = new ReactionAreas(board);
            _placing = new Placing(board, source);
            _candidates = new int[_state.Geometry.Size];
            _targets = new int[_candidates.Length];
            _pieces = new long[_candidates.Length];
            var colors = _state.Config.DealtColors;
            Arrays.SetAll(
                    _nextColors,
                    color => colors
                            .Where(other => other > color)
                            .DefaultIfEmpty(colors.Count == 0 ? color : colors[0])
    .First());
        }

        /// <summary>Returns what it cost, which is 0 if there was nothing to do.</summary>
        public int Apply(PackedReaction reaction)
        {
            var data = reaction.Data;
            int count = data.HasArea ? PickTargets(reaction) : 0;
            if (data.HasArea ? count == 0 : !HasEffect(data))
            {
                return 0;
            }
            _listener.Reacting(_source.Cell, _source.Piece, data, _targets, count);
            int landed = _hits.Landed;
            switch (data.Effect)
            {
                case ReactionEffect.Count:
                    _progress.Advance(_state.Goals.Named(GoalType.Collect, data.Kind), data.Amount);
                    break;
                case ReactionEffect.AddMoves:
                    _progress.AddMoves(data.Amount);
                    break;
                case ReactionEffect.AddSeconds:
                    _progress.AddMillis(1000L * data.Amount);
                    break;
                case ReactionEffect.Lose:
                    _board.Lose(LossReason.Reaction);
                    break;
                case ReactionEffect.Restart:
                    Change(_source.Cell, Pieces.WithCounter(_grid.BlockAt[_source.Cell], Timer()));
                    break;
                case ReactionEffect.Damage:
                    Damage(data, count);
                    break;
                case ReactionEffect.Action or ReactionEffect.Place or ReactionEffect.PlaceWanted or ReactionEffect.Recolor:
                    for (int i = 0; i < count; i++)
                    {
                        ApplyTo(data, _targets[i], _pieces[i]);
                    }
                    break;
            }
            _listener.Progressed(_source.Cell);
            return Math.Max(1, count + _hits.Landed - landed);
        }

        private bool HasEffect(Reaction data) =>
            data.Effect switch
            {
                ReactionEffect.Count => (_state.Goals.Named(GoalType.Collect, data.Kind) & _progress.OpenGoals) != 0,
                ReactionEffect.AddMoves => _progress.MovesLeft != Progress.Unlimited,
                ReactionEffect.AddSeconds => _progress.MillisLeft != Progress.Unlimited,
                ReactionEffect.Restart => _placing.IsSource(_source.Cell, Grid.Block)
                                        && Timer() > 0
                                        && Pieces.Counter(_grid.BlockAt[_source.Cell]) != Timer(),
                _ => true,
            };

        private int Timer()
        {
            int? timer = _state.Types.Traits(_grid.BlockAt[_source.Cell]).Timer;
            return timer == null ? 0 : timer.Value;
        }

        private int PickTargets(PackedReaction reaction)
        {
            _areas.Find(reaction, _source.Cell, _source.Piece);
            int? picks = reaction.Data.Picks;
            int count = 0;
            if (picks == null)
            {
                for (int i = 0, size = _areas.Area.List(_candidates); i < size; i++)
                {
                    _pieces[count] = _placing.Choose(reaction);
                    if (Suits(reaction.Data, _candidates[i], _pieces[count]))
                    {
                        _targets[count++] = _candidates[i];
                    }
                }
                return count;
            }
            for (int pick = 0; pick < picks && count < _targets.Length; pick++)
            {
                _pieces[count] = _placing.Choose(reaction);
                int size = ListSuitable(reaction.Data, _pieces[count]);
                if (size > 0)
                {
                    _targets[count] = _candidates[_progress.Rng.Pick(size)];
                    _areas.Area.Remove(_targets[count++]);
                }
            }
            return count;
        }

        private int ListSuitable(Reaction data, long piece)
        {
            int count = 0;
            int nearest = int.MaxValue;
            for (int i = 0, size = _areas.Area.List(_candidates); i < size; i++)
            {
                int cell = _candidates[i];
                int distance = data.Where == ReactionArea.Nearest ? _areas.Distance(_source.Cell, _source.Piece, cell) : 0;
                if (distance <= nearest
                        && Suits(data, cell, piece)
                        && (distance > 0 || data.Where != ReactionArea.Nearest))
                {
                    count = distance < nearest ? 0 : count;
                    nearest = distance;
                    _candidates[count++] = cell;
                }
            }
            return count;
        }

        private bool Suits(Reaction data, int cell, long piece) =>
            data.Effect switch
            {
                ReactionEffect.Place or ReactionEffect.PlaceWanted => _placing.Fits(data, cell, piece),
                ReactionEffect.Recolor => Blocks.Color(_grid.BlockAt[cell]) >= 0,
                ReactionEffect.Damage => IsDirect(data)
                                        ? IsDamaged(data, cell, Grid.Overlay)
                                                || IsDamaged(data, cell, Grid.Block)
                                                || IsDamaged(data, cell, Grid.TopLayer)
                                        : !_grid.IsEmpty(cell) || _grid.Covered.Has(cell),
                _ => true,
            };

        private void ApplyTo(Reaction data, int cell, long piece)
        {
            if (data.Places)
            {
                _placing.Place(data, cell, piece);
            }
            else if (data.Effect == ReactionEffect.Recolor)
            {
                Change(cell, Blocks.WithColor(_grid.BlockAt[cell], _nextColors[Blocks.Color(_grid.BlockAt[cell])]));
            }
            else
            {
                _firing.FireNow(
                        data.Action!,
                        cell,
                        _source.Id == 0 ? BlockInit.Colorless : Blocks.Color(_source.Piece),
                        _source.Id);
            }
        }

        private void Change(int cell, long block)
        {
            _grid.Change(cell, block);
            _listener.PieceSet(cell, Grid.Block);
        }

        private void Damage(Reaction data, int count)
        {
            _areas.Area.Clear();
            for (int i = 0; i < count; i++)
            {
                _areas.Area.Add(_targets[i]);
            }
            if (!IsDirect(data))
            {
                _firing.Hits.Strike(_areas.Area, HitType.Tool);
                return;
            }
            for (int i = 0, size = _areas.Area.List(_targets); i < size; i++)
            {
                // The layer goes before the block, whose clearing could bring another to the top.
                DamageIfMeant(data, _targets[i], Grid.Overlay);
                DamageIfMeant(data, _targets[i], Grid.TopLayer);
                DamageIfMeant(data, _targets[i], Grid.Block);
            }
            _firing.Hits.Finish();
        }

        private void DamageIfMeant(Reaction data, int cell, int plane)
        {
            if (IsDamaged(data, cell, plane))
            {
                _hits.Damage(cell, plane);
            }
        }

        private static bool IsDirect(Reaction data) =>
            data.Where == ReactionArea.Self || data.Where == ReactionArea.Kind;

        private bool IsDamaged(Reaction data, int cell, int plane)
        {
            if (plane >= _grid.Planes(cell))
            {
                return false;
            }
            if (data.Where == ReactionArea.Kind)
            {
                return _state.Types.Of(_grid.Piece(cell, plane)).Piece.IsCalled(data.Of);
            }
            return cell == _source.Cell
                    ? _placing.IsSource(cell, plane)
                    : Pieces.Type(_grid.Piece(cell, plane)) == Pieces.Type(_source.Piece);
        }
    }
}
