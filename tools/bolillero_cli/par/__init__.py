"""PAR sheets: a game's probabilities and accounting, as one HTML file and as a workbook."""
