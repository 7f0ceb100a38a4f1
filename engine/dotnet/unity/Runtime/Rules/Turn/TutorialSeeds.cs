namespace Gemwright.Rules
{
    /// <summary>
    /// Has a tutorial's moves draw from its own seed, and the rest of the game from the game's. That waits in two counters, so that
    /// snapshots keep it.
    /// </summary>
    internal sealed class TutorialSeeds
    {
        private readonly Progress _progress;
        private readonly Tutorial _tutorial;
        private readonly int _steps;

        public TutorialSeeds(State state)
        {
            _progress = state.Progress;
            _tutorial = state.Config.Tutorial;
            _steps = _tutorial.Steps.Count;
        }

        public long OfDeal(long gameSeed) => _steps == 0 ? gameSeed : _tutorial.Seed;

        public void Dealt(long gameSeed)
        {
            if (_steps > 0)
            {
                Keep(gameSeed);
            }
        }

        public void MoveEnded()
        {
            if (_progress.MoveCount == _steps)
            {
                var counters = _progress.Counters;
                _progress.Rng.Seed(
                        (long)counters.Get(counters.Slot("seedHigh")) << 16 | (uint)counters.Get(counters.Slot("seedLow")));
                Keep(0);
            }
        }

        private void Keep(long seed)
        {
            _progress.Counters.Set(_progress.Counters.Slot("seedHigh"), (int)(seed >> 16) & 0xFFFF);
            _progress.Counters.Set(_progress.Counters.Slot("seedLow"), (int)seed & 0xFFFF);
        }
    }
}
