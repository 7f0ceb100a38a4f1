namespace Gemwright.Rules
{
    /// <summary>Deals the start board.</summary>
    internal sealed class Dealer
    {
        private const int MaxDeals = 200;

        private readonly State _state;
        private readonly Grid _grid;
        private readonly Supply _supply;
        private readonly MatchFinder _finder;
        private readonly MoveFinder _moves;
        private readonly bool _avoidMatches;

        public Dealer(State state, Supply supply, MatchFinder finder, MoveFinder moves)
        {
            _state = state;
            _supply = supply;
            _finder = finder;
            _moves = moves;
            _grid = state.Grid;
            _avoidMatches = state.Config.Preset == Preset.Match3;
        }

        public void Deal(Setup setup, long seed)
        {
            _state.CopyFrom(setup.Placed);
            _state.Progress.Rng.Seed(seed);
            if (setup.Waiting.Length > 0)
            {
                DealUntilPlayable(setup);
            }
            _state.RecountGoals();
            _state.Progress.NextId = 1;
            for (int cell = 0; cell < _grid.Geometry.Size; cell++)
            {
                if (!_grid.IsEmpty(cell) && !Blocks.IsPart(_grid.BlockAt[cell]))
                {
                    _grid.Ids[cell] = _state.Progress.NextId++;
                }
            }
        }

        private void DealUntilPlayable(Setup setup)
        {
            bool everMatchFree = false;
            for (int attempt = 0; attempt < MaxDeals; attempt++)
            {
                for (int i = 0; attempt > 0 && i < setup.Waiting.Length; i++)
                {
                    _grid.Remove(setup.Waiting[i]);
                }
                foreach (int cell in setup.Waiting)
                {
                    if (setup.Uncolored[cell] == Blocks.None)
                    {
                        _supply.Deal(cell, _avoidMatches);
                    }
                    else
                    {
                        _supply.DealColor(cell, setup.Uncolored[cell], _avoidMatches);
                    }
                }
                if (!_avoidMatches || !_finder.AnyInMatch(setup.Waiting, setup.Waiting.Length))
                {
                    everMatchFree = true;
                    if (_moves.Exists())
                    {
                        return;
                    }
                }
            }
            throw new BoardException(
                    "deal",
                    everMatchFree
                            ? "no legal move in " + MaxDeals + " deals; open up the board or use fewer colours"
                            : "a dealt block was in a match in each of " + MaxDeals + " deals; use more colours");
        }
    }
}
