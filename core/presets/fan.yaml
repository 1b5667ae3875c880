# The factoid paper: 0.7 x the cosine of Paragraph2Vec word vectors + 0.3 x importance.
- {stage: fan, cosine: 0.7, importance: 0.3, dimensions: 200}
